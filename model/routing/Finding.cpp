#include "Finding.h"

#include <QStringList>

#include <utility>

namespace gatehouse {

const CatalogueEntry &entryOf(Code code)
{
    return findingCatalogue()[static_cast<int>(code)];
}

QString nameOf(Severity severity)
{
    switch (severity) {
    case Severity::Note:
        return u"note"_s;
    case Severity::Warning:
        return u"warning"_s;
    case Severity::Error:
        return u"error"_s;
    }
    Q_UNREACHABLE();
}

Finding::Finding(Code findingCode, ObjectRef about, std::vector<Phrase> details)
    : code(findingCode), severity(entryOf(findingCode).severity), subject(std::move(about)),
      arguments(std::move(details))
{}

Finding &Finding::at(const QString &hostName, const std::optional<QString> &routePath)
{
    host = hostName;
    path = routePath;
    return *this;
}

Finding &Finding::with(const ObjectRef &other)
{
    related.append(other);
    return *this;
}

Finding &Finding::as(Severity actual)
{
    severity = actual;
    return *this;
}

Finding &Finding::fixedBy(const Phrase &sentence)
{
    ownFix = sentence;
    return *this;
}

Phrase Finding::filled(const Phrase &sentence) const
{
    std::vector<Phrase> all{entryOf(code).namesKind ? subject.toString() : subject.key.toString()};
    all.insert(all.end(), arguments.begin(), arguments.end());
    return sentence.withArguments(std::move(all));
}

} // namespace gatehouse
