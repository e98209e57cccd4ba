#pragma once

#include "Grammar.h"
#include "KeyFiles.h"
#include "Object.h"
#include "Option.h"
#include "Phrase.h"
#include "Render.h"
#include "Result.h"
#include "Routing.h"

#include <QList>
#include <QString>
#include <QVersionNumber>

namespace gatehouse {

/// The NGINX that is installed on this machine.
struct NginxProgram {
    QString path;
    QVersionNumber version;
    RenderOptions::Stream stream;

    /// The one that GATEHOUSE_NGINX names, else the first on PATH or in the usual places. It runs `nginx -V`.
    [[nodiscard]] static Result<NginxProgram> find();
    [[nodiscard]] static Result<NginxProgram> at(const QString &program);
};

struct NginxRefusal {
    ObjectRef owner;   ///< Of the file, which is set aside as a whole.
    ObjectRef culprit; ///< A minion or VirtualServerRoute where the error is in its lines, else the owner.
    QString message;   ///< In NGINX's own words.
    Option origin;     ///< What is behind the line that NGINX names.

    [[nodiscard]] Phrase describe() const;
};

struct CheckedConfiguration {
    Configuration configuration; ///< What NGINX has accepted.
    QList<NginxRefusal> refusals;
};

/// Writes the configuration into a folder as the one file `name`, and runs `nginx -t` on it. Each Ingress that NGINX
/// refuses is set aside, until it accepts the rest. It fails where NGINX refuses even a configuration without
/// Ingresses. It blocks.
[[nodiscard]] Result<CheckedConfiguration> writeAccepted(const NginxProgram &nginx, const Routing &routing,
                                                         RenderOptions options, const QString &folder,
                                                         const QString &name, const KeySupply &supply);

enum class Snippets { LeaveOut, Include };

/// What the real NGINX refuses of a routing model, failed files included, in a folder of its own and with stand-ins for
/// keys, ports and servers. But for what a snippet may do, it looks up no name and opens no port. It blocks.
[[nodiscard]] Result<QList<NginxRefusal>> checkWithNginx(const NginxProgram &nginx, const Routing &routing,
                                                         Snippets snippets);

} // namespace gatehouse
