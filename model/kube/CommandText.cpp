#include "CommandText.h"

#include "Names.h"
#include "Tr.h"

#include <QFileInfo>
#include <QStringList>

namespace gatehouse {

QString shellWord(const QString &text)
{
    static const WholePattern plain(u"[A-Za-z0-9_@%+=:,./-]+"_s);
    if (plain.matches(text))
        return text;
    QString inner = text;
    inner.replace(u'\n', "\\n"_L1);
    inner.replace(u'\'', R"('\'')"_L1);
    return u'\'' + inner + u'\'';
}

QString commandText(const QString &arguments, const KubeconfigChoice &cluster)
{
    QStringList words{u"gatehouse"_s, arguments};
    const auto add = [&words](const QString &flag, const QString &value) {
        if (!value.isEmpty())
            words << flag << shellWord(value);
    };
    add(u"--context"_s, cluster.context);
    if (!cluster.kubeconfig.isEmpty())
        add(u"--kubeconfig"_s, QFileInfo(cluster.kubeconfig).absoluteFilePath());
    add(u"--as"_s, cluster.as);
    for (const QString &group : cluster.asGroups)
        add(u"--as-group"_s, group);
    add(u"--as-uid"_s, cluster.asUid);
    return words.join(u' ');
}

} // namespace gatehouse
