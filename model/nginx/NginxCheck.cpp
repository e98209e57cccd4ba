#include "NginxCheck.h"

#include "ChildProcess.h"
#include "ConfigFile.h"
#include "Directive.h"
#include "Masking.h"
#include "Route.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

struct NginxRun {
    bool succeeded = false;
    QString output;
};

Result<NginxRun> runNginx(const QString &program, const QStringList &arguments, const QString &folder = {})
{
    constexpr int patienceMs = 300'000;
    ChildProcess process(SIGKILL);
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    if (!process.waitForFinished(patienceMs) || process.exitStatus() != QProcess::NormalExit)
        return failure(Error::BadInput, Tr::tr("Cannot run %1: %2.").arg(program, process.errorString()));
    return NginxRun{process.exitCode() == 0, QString::fromUtf8(process.readAll())};
}

/// From the arguments that NGINX was built with. GATEHOUSE_NGINX_MODULES names another folder of modules.
RenderOptions::Stream streamOf(const QString &built)
{
    const auto valueOf = [&built](const QString &option) {
        return QRegularExpression(option + u"=(\\S+)"_s).match(built).captured(1);
    };
    RenderOptions::Stream stream{.isAvailable = built.contains(QRegularExpression(u"--with-stream\\s"_s)),
                                 .endsTls = built.contains("--with-stream_ssl_module"_L1),
                                 .readsServerName = built.contains("--with-stream_ssl_preread_module"_L1)};
    const QString folder = qEnvironmentVariable("GATEHOUSE_NGINX_MODULES",
                                                QDir(valueOf(u"--prefix"_s)).filePath(valueOf(u"--modules-path"_s)));
    const QString file = QDir(folder).absoluteFilePath(u"ngx_stream_module.so"_s);
    if (!stream.isAvailable && QFile::exists(file)) {
        stream.isAvailable = true;
        stream.moduleFile = file;
    }
    return stream;
}

QStringList credentialsOf(const Routing &routing)
{
    QStringList credentials = credentialsIn(routing.globals.config->values);
    for (const ConfigFile &file : routing.filesInOrder()) {
        for (const ObjectRef &source : routing.sourcesOf(file))
            credentials += credentialsWrittenIn(*routing.state.find(source));
    }
    for (const Transport &transport : routing.transports)
        credentials += credentialsWrittenIn(*routing.state.find(transport.owner));
    return credentials;
}

/// Tests one configuration after another in a folder, and finds whom to blame for a refusal.
class Trial
{
public:
    struct Outcome {
        Configuration configuration;
        std::optional<QString> complaint;
        ConfigLine line;
    };

    const NginxProgram &nginx;
    const Routing &routing;
    const QString &folder;
    const QString &name;
    const KeySupply &supply;

    [[nodiscard]] Result<Outcome> test(const RenderOptions &options) const
    {
        static const QRegularExpression complaint(
            uR"(\[(?:emerg|crit|alert)\] (?:\d+#\d+: )?(.*?)(?: in (\S+):(\d+))?$)"_s,
            QRegularExpression::MultilineOption);
        Outcome outcome{render(routing, options)};
        outcome.configuration.files.first().path = name;
        const auto run = writeConfiguration(folder, outcome.configuration, supply).and_then([this] {
            return runNginx(nginx.path, {u"-t"_s, u"-q"_s, u"-e"_s, u"stderr"_s, u"-p"_s, folder, u"-c"_s, name},
                            folder);
        });
        if (!run)
            return failure(run);
        if (const auto match = complaint.match(run->output); !run->succeeded) {
            if (match.captured(2).endsWith(name))
                outcome.line = outcome.configuration.files.first().lines.value(match.captured(3).toInt() - 1);
            const QString told = match.hasMatch() ? match.captured(1) : run->output.simplified();
            outcome.complaint = without(credentialsOf(routing), told).remove(folder + u'/');
        }
        return outcome;
    }

    /// NGINX notices some faults only at the end of the file. The culprit is then the first Ingress, the oldest
    /// first, with which the configuration stops loading.
    [[nodiscard]] Result<NginxRefusal> bisect(const RenderOptions &options) const
    {
        QList<Ptr<Object>> owners;
        for (const ConfigFile &file : routing.filesInOrder()) {
            if (isRendered(file, options))
                owners.append(routing.state.find(file.owner));
        }
        for (const Transport &transport : routing.transports) {
            if (!options.setAside.contains(transport.owner))
                owners.append(routing.state.find(transport.owner));
        }
        std::ranges::sort(owners, [](const auto &one, const auto &other) { return isSenior(*one, *other); });
        qsizetype accepted = -1;
        qsizetype refused = owners.size() + 1;
        QString complaint;
        while (refused - accepted > 1) {
            const qsizetype count = (accepted + refused) / 2;
            RenderOptions fewer = options;
            for (const auto &owner : owners.mid(count))
                fewer.setAside.insert(owner->ref());
            const auto outcome = test(fewer);
            if (!outcome)
                return failure(outcome);
            (outcome->complaint ? refused : accepted) = count;
            complaint = outcome->complaint.value_or(complaint);
        }
        if (refused == 0 || refused > owners.size())
            return failure(Error::Invalid,
                           Tr::tr("NGINX refuses the configuration even without any Ingress: %1").arg(complaint));
        return NginxRefusal{owners[refused - 1]->ref(), owners[refused - 1]->ref(), complaint};
    }

    [[nodiscard]] Result<NginxRefusal> blame(const Outcome &outcome, const RenderOptions &options) const
    {
        if (!outcome.line.source)
            return bisect(options);
        const ObjectRef culprit = *outcome.line.source;
        if (culprit.kind == Kind::TransportServer)
            return NginxRefusal{culprit, culprit, *outcome.complaint, outcome.line.origin};
        for (const ConfigFile &file : routing.filesInOrder()) {
            if (isRendered(file, options) && routing.sourcesOf(file).contains(culprit))
                return NginxRefusal{file.owner, culprit, *outcome.complaint, outcome.line.origin};
        }
        return bisect(options);
    }
};

} // namespace

Result<NginxProgram> NginxProgram::at(const QString &program)
{
    static const QRegularExpression banner(uR"(nginx version: \S*?/(\d+\.\d+\.\d+))"_s);
    return runNginx(program, {u"-V"_s}).and_then([&](const NginxRun &run) -> Result<NginxProgram> {
        const auto release = QVersionNumber::fromString(banner.match(run.output).captured(1));
        if (release < QVersionNumber(1, 19, 5))
            return failure(Error::BadInput, Tr::tr("%1 is not NGINX 1.19.5 or later.").arg(program));
        return NginxProgram{program, release, streamOf(run.output)};
    });
}

Result<NginxProgram> NginxProgram::find()
{
    const QString chosen = qEnvironmentVariable("GATEHOUSE_NGINX");
    const QString program = chosen.isEmpty() ? findInstalled(u"nginx"_s) : QFileInfo(chosen).absoluteFilePath();
    if (program.isEmpty())
        return failure(Error::NotFound,
                       Tr::tr("NGINX is not installed. Install it, or name its program in GATEHOUSE_NGINX."));
    return at(program);
}

Phrase NginxRefusal::describe() const
{
    if (origin.setBy && !origin.key.isEmpty())
        return Phrase::tr("NGINX refuses %1 at %2 of %3: %4")
            .arg(culprit.toString(), origin.key, origin.setBy->toString(), message);
    return Phrase::tr("NGINX refuses %1: %2").arg(culprit.toString(), message);
}

Result<CheckedConfiguration> writeAccepted(const NginxProgram &nginx, const Routing &routing, RenderOptions options,
                                           const QString &folder, const QString &name, const KeySupply &supply)
{
    options.version = nginx.version;
    options.stream = nginx.stream;
    options.workerAccount = workerAccount();
    options.layout = RenderOptions::Layout::OneFile;
    const Trial trial{nginx, routing, folder, name, supply};
    QList<NginxRefusal> refusals;
    for (;;) {
        const auto outcome = trial.test(options);
        if (!outcome)
            return failure(outcome);
        if (!outcome->complaint)
            return CheckedConfiguration{outcome->configuration, refusals};
        const auto refusal = trial.blame(*outcome, options);
        if (!refusal)
            return failure(refusal);
        refusals.append(*refusal);
        options.setAside.insert(refusal->owner);
    }
}

Result<QList<NginxRefusal>> checkWithNginx(const NginxProgram &nginx, const Routing &routing, Snippets snippets)
{
    const ScratchFolder folder(u"check"_s);
    StandInKeys standIns;
    const RenderOptions options{.includesFailed = true,
                                .includesSnippets = snippets == Snippets::Include,
                                .listenerFor = [](int port) { return u"unix:port-%1"_s.arg(port); },
                                .standInFor = [](const Route &, const QString &) { return u"127.0.0.1:9"_s; }};
    return folder.write(u"nginx.conf"_s, {})
        .and_then([&](const QString &) {
            return writeAccepted(nginx, routing, options, folder.path(), u"nginx.conf"_s,
                                 [&](const KeyFile &key) { return standIns.contentOf(key); });
        })
        .map(&CheckedConfiguration::refusals);
}

} // namespace gatehouse
