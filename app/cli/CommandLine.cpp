#include "CommandLine.h"

#include "ApiClient.h"
#include "Grammar.h"
#include "Kind.h"
#include "Names.h"
#include "Settings.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>

#include <tl/expected.hpp>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

const Flag *findFlag(const QList<Flag> &flags, const QString &name)
{
    const auto found = std::ranges::find_if(flags, [&](const Flag &flag) { return flag.names.contains(name); });
    return found == flags.end() ? nullptr : &*found;
}

tl::unexpected<Error> unknownWord(const QString &sentence, const QString &word, const QStringList &known,
                                  const QString &prefix = {})
{
    const QString meant = word.size() > 2 ? closestSpelling(word, known) : QString();
    return failure(Error::BadInput, sentence + u' '
                                        + (meant.isEmpty() ? Tr::tr("See \"gatehouse --help\".")
                                                           : Tr::tr("Did you mean %1?").arg(prefix + meant)));
}

} // namespace

// QCommandLineParser cannot take a switch with an optional value, which is how Go programs have them.
Result<void> CommandLine::takeFlag(QStringList &words, const QList<Flag> &known)
{
    const QString word = words.takeFirst();
    const bool isLong = word.startsWith("--"_L1);
    const QString name = isLong ? word.mid(2).section(u'=', 0, 0) : word.mid(1, 1);
    QString attached = word.mid(name.size() + (isLong ? 2 : 1));
    const bool hasAttached = !attached.isEmpty();
    attached.remove(0, attached.startsWith(u'=') ? 1 : 0);

    const Flag *flag = findFlag(known, name);
    if (!flag) {
        QStringList names;
        for (const Flag &each : known)
            names += each.names;
        return unknownWord(Tr::tr("There is no flag %1.").arg(word.section(u'=', 0, 0)),
                           word.section(u'=', 0, 0).remove(0, isLong ? 2 : 1), names, u"--"_s);
    }
    const QString &key = flag->names.first();
    if (!flag->value.isEmpty()) {
        if (!hasAttached && words.isEmpty())
            return failure(Error::BadInput, Tr::tr("%1 needs a value: %2.").arg(word, flag->value));
        m_values[key].append(hasAttached ? attached : words.takeFirst());
        return {};
    }
    const std::optional<bool> isOn = hasAttached ? parseBool(attached) : true;
    if (!isOn)
        return failure(Error::BadInput, Tr::tr("%1 is a switch, and takes only true or false.").arg(word));
    if (*isOn || findSetting(key))
        m_values[key] = {*isOn ? u"true"_s : u"false"_s};
    else
        m_values.remove(key);
    return {};
}

Result<CommandLine> CommandLine::parse(QStringList words)
{
    QList<Flag> known = commonFlags() + controllerFlags();
    const QList<Flag> forEveryCommand = known;
    QStringList commandNames;
    for (const Command &command : commands()) {
        known += command.flags;
        commandNames.append(command.name);
    }
    CommandLine line;
    while (!words.isEmpty()) {
        // Two commands may have a flag of one name, as a switch and with a value.
        if (const qsizetype named = commandNames.indexOf(words.first()); named >= 0 && line.m_operands.isEmpty())
            known = commands()[named].flags + known;
        if (!words.first().startsWith(u'-') || words.first() == u'-')
            line.m_operands.append(words.takeFirst());
        else if (const auto taken = line.takeFlag(words, known); !taken)
            return failure(taken);
    }
    if (line.m_operands.value(0) == "help"_L1)
        line.m_values[line.m_operands.takeFirst()] = {u"true"_s};
    const QString name = line.m_operands.isEmpty() ? QString() : line.m_operands.takeFirst();
    if (!commandNames.contains(name))
        return unknownWord(Tr::tr("There is no command \"%1\".").arg(name), name, commandNames);
    line.m_command = &commands()[commandNames.indexOf(name)];
    for (const QString &flag : line.m_values.keys()) {
        if (!findFlag(forEveryCommand, flag) && !findFlag(line.m_command->flags, flag))
            return failure(
                Error::BadInput,
                Tr::tr("\"%1\" has no flag --%2; see its --help.").arg((u"gatehouse "_s + name).trimmed(), flag));
    }
    if (line.m_command->operands.isEmpty() && !line.m_operands.isEmpty())
        return failure(
            Error::BadInput,
            Tr::tr("\"gatehouse %1\" does not expect \"%2\"; see its --help.").arg(name, line.m_operands.first()));
    return line;
}

bool CommandLine::opensWindow() const
{
    const bool hasWindow = m_command->name.isEmpty()
                           || (m_command->name == "lab"_L1 && !has(u"headless") && !has(u"report") && !has(u"check"));
    return hasWindow && !has(u"help") && !has(u"version");
}

Result<QString> CommandLine::choice(QStringView flag, const QStringList &choices) const
{
    if (has(flag) && !choices.contains(value(flag)))
        return failure(Error::BadInput,
                       Tr::tr("--%1 must be one of %2, not \"%3\".").arg(flag, choices.join(u", "_s), value(flag)));
    return value(flag);
}

Result<std::chrono::milliseconds> CommandLine::duration(QStringView flag, std::chrono::milliseconds fallback) const
{
    static const WholePattern whole(uR"(0|(\d{1,6}(\.\d+)?(ms|[smhd]))+)"_s);
    static const QRegularExpression part(uR"(([\d.]+)(ms|[smhd]))"_s);
    static const QHash<QString, double> units{
        {u"ms"_s, 1}, {u"s"_s, 1e3}, {u"m"_s, 60e3}, {u"h"_s, 3600e3}, {u"d"_s, 86400e3}};
    if (!has(flag))
        return fallback;
    const QString text = value(flag);
    if (!whole.matches(text))
        return failure(Error::BadInput,
                       Tr::tr("--%1 must be a time such as 30s, 2m or 30d, not \"%2\".").arg(flag, text));
    double total = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(text))
        total += match.captured(1).toDouble() * units[match.captured(2)];
    return std::chrono::milliseconds(std::llround(total));
}

Result<SessionOptions> CommandLine::sessionOptions() const
{
    SessionOptions options{
        .files = {.paths = values(u"from"), .build = {values(u"values"), value(u"helm-release")}},
        .cluster = {value(u"kubeconfig"), value(u"context"), value(u"as"), values(u"as-group"), value(u"as-uid")}};
    if (!has(u"all-namespaces"))
        options.namespaces = values(u"namespace").join(u',').split(u',', Qt::SkipEmptyParts);
    if (const auto bad = std::ranges::find_if_not(options.namespaces, isDnsLabel); bad != options.namespaces.end())
        return failure(Error::BadInput, Tr::tr("\"%1\" is not the name of a namespace.").arg(*bad));
    // In doubt, the environment asks for audit mode.
    const QString auditVariable = qEnvironmentVariable("GATEHOUSE_AUDIT");
    if (has(u"audit") || (!auditVariable.isEmpty() && parseBool(auditVariable) != false))
        options.access = Access::Audit;
    for (const SettingSpec &spec : settingSpecs()) {
        const auto normal = spec.normalise(has(spec.name) ? value(spec.name) : spec.fallback);
        if (!normal)
            return failure(normal);
        if (has(spec.name))
            options.flags.insert(spec.name, *normal);
    }
    if (has(u"controller"))
        options.flags.insert(u"controller"_s, value(u"controller"));
    for (const QString &word : values(u"not-included").join(u',').split(u',', Qt::SkipEmptyParts)) {
        const auto kind = kindCalled(word.trimmed());
        if (!kind || !has(u"from"))
            return failure(Error::BadInput, kind ? Tr::tr("--not-included needs --from.")
                                                 : Tr::tr("\"%1\" is not a kind that Gatehouse reads.").arg(word));
        options.files.notIncluded.append(*kind);
    }
    if (has(u"now")) {
        options.fixedNow = QDateTime::fromString(value(u"now"), Qt::ISODate);
        if (!options.fixedNow->isValid() || options.fixedNow->timeSpec() == Qt::LocalTime)
            return failure(Error::BadInput, Tr::tr("--now must be a time such as 2026-01-31T09:00:00Z."));
    }
    return duration(u"expires-within", std::chrono::seconds(options.expiringWithinSeconds))
        .map([&](std::chrono::milliseconds time) {
            options.expiringWithinSeconds = time.count() / 1000;
            return options;
        });
}

} // namespace gatehouse
