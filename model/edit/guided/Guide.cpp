#include "Guide.h"

#include "FullText.h"

namespace gatehouse {

QString Interview::ask(GuideField field)
{
    const QString given = m_given.value(field.name).trimmed();
    if (field.type == GuideField::Type::Choice) {
        if (field.choices.contains(given))
            field.value = given;
        else if (!field.choices.contains(field.value))
            field.value = field.choices.value(0);
    } else if (m_given.contains(field.name)) {
        field.value = given;
    }
    m_fields.append(field);
    return field.value;
}

void Interview::remark(const QString &sentence)
{
    m_fields.append({.type = GuideField::Type::Remark, .label = sentence});
}

StringMap Interview::answers() const
{
    StringMap all;
    for (const GuideField &field : m_fields) {
        if (field.type != GuideField::Type::Remark)
            all.insert(field.name, field.value);
    }
    return all;
}

ChangeSource guidedChange(const Session &session, const Guide &guide, const StringMap &answers)
{
    return [&session, guide, answers](QObject *owner, const Callback<Change> &done) {
        const Ptr<Analysis> analysis = session.analysis();
        const QList<ObjectRef> refs = guide.needs(*analysis, answers);
        readFullText(session, refs, owner, [=, &session](const Result<QList<QJsonObject>> &found) {
            done(found.and_then([&](const QList<QJsonObject> &objects) {
                Edits edits(analysis, session.overrides(), session.apiVersionOf(Kind::Ingress));
                for (qsizetype at = 0; at < refs.size(); ++at)
                    edits.addStored(refs[at], objects[at]);
                return guide.edit(edits, answers).and_then([&] { return edits.toChange(); });
            }));
        });
    };
}

} // namespace gatehouse
