#include "Copying.h"

#include "Names.h"
#include "Wording.h"

namespace gatehouse {

QString shellWord(const QString &text)
{
    static const WholePattern plain(u"[A-Za-z0-9_@%+=:,./-]+"_s);
    return plain.matches(text) ? text
                               : u'\'' + printable(text).replace(u'\n', "\\n"_L1).replace(u'\'', R"('\'')"_L1) + u'\'';
}

QString kubectlLine(const KubeconfigChoice &cluster, const QString &context, const ObjectRef &ref)
{
    QStringList words{u"kubectl"_s};
    for (const auto &[flag, value] : {std::pair(u"--kubeconfig="_s, cluster.kubeconfig),
                                      {u"--context="_s, context},
                                      {u"--as="_s, cluster.as},
                                      {u"--namespace="_s, ref.key.namespaceName}}) {
        if (!value.isEmpty())
            words.append(shellWord(flag + value));
    }
    const QString name = shellWord(nameOf(ref.kind).toLower() + u'/' + ref.key.name);
    return (ref.kind == Kind::Secret ? words << u"describe"_s << name
                                     : words << u"get"_s << name << u"-o"_s << u"yaml"_s)
        .join(u' ');
}

QString markdownText(const QString &text)
{
    static const QRegularExpression special(uR"([\\`*_\[\]<>|#~&!@$])"_s);
    QString plain = printable(text).replace(u'\n', ", "_L1);
    for (qsizetype at = plain.indexOf(special); at >= 0; at = plain.indexOf(special, at + 2))
        plain.insert(at, u'\\');
    return plain;
}

} // namespace gatehouse
