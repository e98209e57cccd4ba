#include "Copying.h"

#include "CommandText.h"
#include "Wording.h"

#include <QRegularExpression>
#include <QStringList>

#include <utility>

namespace gatehouse {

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
    if (ref.kind == Kind::Secret)
        words << u"describe"_s << name;
    else
        words << u"get"_s << name << u"-o"_s << u"yaml"_s;
    return printable(words.join(u' '));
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
