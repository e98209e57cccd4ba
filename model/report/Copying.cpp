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

} // namespace gatehouse
