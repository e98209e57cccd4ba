#include "LogFormatFix.h"

#include "FullText.h"
#include "LogFormat.h"
#include "ObjectDiff.h"
#include "Together.h"
#include "Writer.h"

#include <QJsonObject>

namespace gatehouse {
namespace {

QMap<ObjectKey, QString> completedFormatsOf(const Analysis &selected)
{
    QMap<ObjectKey, QString> formats;
    for (const Analysis *analysis : shownAnalyses(selected)) {
        const NginxConfig &config = *analysis->globals.config;
        if (config.source && selected.state.find<ConfigMap>(*config.source)
            && !LogFormat::of(config).missingVariables().isEmpty())
            formats.insert(*config.source, completedLogFormat(config));
    }
    return formats;
}

} // namespace

QList<ObjectKey> configMapsWithShortLogFormat(const Analysis &selected)
{
    return completedFormatsOf(selected).keys();
}

void logFormatFix(const Session &session, QObject *owner, const Callback<EditableText> &done)
{
    const QMap<ObjectKey, QString> formats = completedFormatsOf(*session.analysis());
    if (formats.isEmpty()) {
        done(failure(Error::NotFound,
                     Tr::tr("No ConfigMap of a controller was found whose log-format needs a change.")));
        return;
    }
    QList<ObjectRef> refs;
    for (const ObjectKey &key : formats.keys())
        refs.append({Kind::ConfigMap, key});
    readFullText(session, refs, owner, [=](const Result<QList<QJsonObject>> &found) {
        done(found.map([&](const QList<QJsonObject> &objects) {
            EditableText editable;
            QList<QJsonObject> edited;
            for (qsizetype at = 0; at < refs.size(); ++at) {
                editable.bases.insert(refs[at], objects[at]);
                edited.append(withField(contentOf(objects[at]), {u"data"_s, u"log-format"_s}, formats[refs[at].key]));
            }
            editable.text = manifestText(edited);
            return editable;
        }));
    });
}

} // namespace gatehouse
