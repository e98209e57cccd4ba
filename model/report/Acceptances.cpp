#include "Acceptances.h"

#include "YamlNode.h"
#include "YamlReader.h"

#include <QByteArray>
#include <QMap>

#include <algorithm>

namespace gatehouse {
namespace {

Result<Acceptance> readAcceptance(const TextFile &file, const YamlNode::Child &entry)
{
    Acceptance acceptance;
    const QMap<QByteArray, QString *> fields{{"code", &acceptance.code}, {"name", &acceptance.name},
                                             {"kind", &acceptance.kind}, {"host", &acceptance.host},
                                             {"path", &acceptance.path}, {"reason", &acceptance.reason}};
    for (const YamlNode::Child &field : entry.value->children) {
        if (!fields.contains(field.key))
            return file.errorAt(field.line, Tr::tr("an entry has only code, name, kind, host, path and reason"));
        *fields[field.key] = field.value->isNull() ? QString() : QString::fromUtf8(field.value->text).trimmed();
    }
    if (acceptance.reason.isEmpty()
        || (acceptance.name.isEmpty() && acceptance.code != entryOf(Code::KindsAbsent).name))
        return file.errorAt(entry.line, Tr::tr("an entry needs a code, a name and a reason"));
    if (std::ranges::find(findingCatalogue(), acceptance.code, &CatalogueEntry::name) == findingCatalogue().end())
        return file.errorAt(entry.value->lineOf(u"/code"_s, entry.line),
                            Tr::tr("there is no finding with the code \"%1\"").arg(acceptance.code));
    return acceptance;
}

} // namespace

bool Acceptance::covers(const Finding &finding) const
{
    return code == entryOf(finding.code).name && name == finding.subject.key.toString()
           && (kind.isEmpty() || kind == nameOf(finding.subject.kind)) && (host.isEmpty() || host == finding.host)
           && (path.isEmpty() || path == finding.path);
}

Result<QList<Acceptance>> readAcceptances(const TextFile &file)
{
    const auto root = readYaml(file.text);
    if (!root)
        return file.errorAt(root.error().line, root.error().problem);
    const YamlNode::Child *version = root->value->find("version");
    const YamlNode::Child *entries = root->value->find("accepted");
    if (!version || version->value->text != "1" || !entries
        || (entries->value->type != YamlNode::Type::List && !entries->value->isNull()))
        return file.errorAt(root->line, Tr::tr("the file needs \"version: 1\" and a list under \"accepted\""));
    QList<Acceptance> acceptances;
    for (const YamlNode::Child &entry : entries->value->children) {
        const auto acceptance = readAcceptance(file, entry);
        if (!acceptance)
            return failure(acceptance);
        acceptances.append(*acceptance);
    }
    return acceptances;
}

} // namespace gatehouse
