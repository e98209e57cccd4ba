#include "CommandLine.h"
#include "Commands.h"
#include "Phrase.h"
#include "Settings.h"
#include "Text.h"

#include <QStringList>

namespace gatehouse {
namespace {

QString placeholderFor(SettingSpec::Type type)
{
    switch (type) {
    case SettingSpec::Type::Bool:
        return {};
    case SettingSpec::Type::Text:
        return u"TEXT"_s;
    case SettingSpec::Type::ObjectName:
        return u"NS/NAME"_s;
    case SettingSpec::Type::Selector:
        return u"SELECTOR"_s;
    case SettingSpec::Type::Port:
        return u"PORT"_s;
    case SettingSpec::Type::Rules:
        return u"VERSION"_s;
    }
    Q_UNREACHABLE();
}

QString flagTable(const QString &title, const QList<Flag> &flags)
{
    QList<QStringList> lines;
    for (const Flag &flag : flags) {
        QStringList spellings;
        for (const QString &name : flag.names)
            spellings.insert(name.size() == 1 ? 0 : spellings.size(), (name.size() == 1 ? u"-"_s : u"--"_s) + name);
        lines.append({u"  "_s + spellings.join(u", "_s) + u' ' + flag.value, flag.help.toString()});
    }
    return flags.isEmpty() ? QString() : u'\n' + title + u'\n' + alignedText(lines);
}

} // namespace

const QList<Flag> &commonFlags()
{
    static const QList<Flag> flags{
        {{u"kubeconfig"_s}, u"FILE"_s, Phrase::tr("As with kubectl.")},
        {{u"context"_s}, u"NAME"_s, Phrase::tr("As with kubectl.")},
        {{u"as"_s}, u"USER"_s, Phrase::tr("As with kubectl.")},
        {{u"as-group"_s}, u"GROUP"_s, Phrase::tr("As with kubectl.")},
        {{u"as-uid"_s}, u"UID"_s, Phrase::tr("As with kubectl.")},
        {{u"from"_s},
         u"PATH"_s,
         Phrase::tr(
             "In place of a cluster, read a file, a folder, a kustomization, a chart, Terraform's JSON, a snapshot or -. Repeatable.")},
        {{u"values"_s}, u"FILE"_s, Phrase::tr("Values for a Helm chart, as with helm. Repeatable.")},
        {{u"helm-release"_s},
         u"NAME"_s,
         Phrase::tr("The release that a Helm chart is rendered as. The default is the chart's name.")},
        {{u"not-included"_s},
         u"KINDS"_s,
         Phrase::tr("Kinds that the files leave out, and that so do not count as missing.")},
        {{u"namespace"_s, u"n"_s},
         u"A,B"_s,
         Phrase::tr("Show only these. The first is where objects without a namespace live.")},
        {{u"all-namespaces"_s, u"A"_s}, {}, Phrase::tr("Show all namespaces, which is the default.")},
        {{u"audit"_s, u"read-only"_s}, {}, Phrase::tr("Send nothing but reads. GATEHOUSE_AUDIT=1 does the same.")},
        {{u"now"_s}, u"TIME"_s, Phrase::tr("The clock for expiry, as in 2026-01-31T09:00:00Z.")},
        {{u"help"_s, u"h"_s}, {}, Phrase::tr("Show this help, or a command's.")},
        {{u"version"_s}, {}, Phrase::tr("Show the version.")},
    };
    return flags;
}

const QList<Flag> &controllerFlags()
{
    static const QList<Flag> flags = [] {
        QList<Flag> all{{{u"controller"_s}, u"NS/NAME"_s, Phrase::tr("Show only the controller with this workload.")}};
        for (const SettingSpec &spec : settingSpecs())
            all.append({{spec.name}, placeholderFor(spec.type), spec.help});
        return all;
    }();
    return flags;
}

Flag outputFlag()
{
    return {{u"output"_s, u"o"_s}, u"text|json"_s, Phrase::tr("Text for people, or JSON for scripts.")};
}

Flag yesFlag()
{
    return {{u"yes"_s, u"y"_s}, {}, Phrase::tr("Do not ask.")};
}

const QList<Command> &commands()
{
    static const QList<Command> all = QList{windowCommand()}
                                      << reportCommands() << nginxCommands() << observeCommands() << changeCommands()
                                      << workloadCommands() << vclusterCommands() << evidenceCommands()
                                      << upgradeCommand() << contextCommand() << labCommand() << shellCommands();
    return all;
}

QString helpFor(const Command &command)
{
    const bool isTop = command.name.isEmpty();
    QString text = Tr::tr("Usage: gatehouse %1 [FLAGS]")
                       .arg(isTop ? u"[COMMAND]"_s : (command.name + u' ' + command.operands).trimmed())
                   + u"\n\n"_s;
    if (!isTop) {
        return text + command.summary.toString() + u'\n' + flagTable(Tr::tr("Flags:"), command.flags) + u'\n'
               + Tr::tr("Example:") + u"\n  "_s + command.example + u"\n\n"_s
               + Tr::tr("\"gatehouse --help\" lists the flags that every command takes.") + u'\n';
    }
    QList<QStringList> lines;
    for (const Command &each : commands())
        lines.append({u"  "_s + (each.name.isEmpty() ? Tr::tr("(none)") : each.name), each.summary.toString()});
    text += Tr::tr("Shows what the NGINX Ingress Controller really does with a cluster, and changes it safely.")
            + u"\n\n"_s + Tr::tr("Commands:") + u'\n' + alignedText(lines);
    text += flagTable(Tr::tr("Flags of every command:"), commonFlags());
    text += flagTable(
        Tr::tr("The controller's settings, which are discovered unless given (turn a switch off with =false):"),
        controllerFlags());
    return text + u'\n' + Tr::tr("Exit status: 0 done; 1 the answer is no; 2 could not run.") + u'\n';
}

} // namespace gatehouse
