#pragma once

#include "Grammar.h"
#include "Option.h"

#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

struct Location;
struct ServerBlock;

/// The settings of a server, location or upstream that are no step of a request's way.
enum class Knob {
    PlainPorts,
    TlsPorts,
    Ciphers,
    PreferServerCiphers,
    ServerTokens,
    HiddenHeaders,
    PassedHeaders,

    Pattern, ///< What makes the path a regular expression, or exact.
    ConnectTimeout,
    ReadTimeout,
    SendTimeout,
    MaxBodySize,
    BodyBufferSize,
    Buffering,
    Buffers,
    BufferSize,
    BusyBuffersSize,
    MaxTempFileSize,
    NextUpstream,
    NextUpstreamTimeout,
    NextUpstreamTries,
    RequestHeaders,
    ServerRequestHeaders, ///< Those of the server's owner, which the location's own override.
    ForwardsAsHttps,
    WebSockets,
    UpstreamTls,
    Grpc,
    PassedPrefix,

    ClusterIp,
    Method,
    Keepalive,
    MaxFails,
    FailTimeout,
    MaxConnections,
    ZoneSize,
    SlowStart,
    StickyCookie,
    HealthCheck,
    MandatoryHealthCheck,
    Queue,
    QueueTimeout,
    Ntlm,
    Gunzip,
};

/// One thing that a source says of a route, by the name that its authors use.
struct Field {
    enum class Effect {
        Judged,    ///< It shows in a trace, or can stop no request.
        OfBackend, ///< It must suit the backend, so only a change for the same one is in doubt.
        Unmodelled,
        Snippet,
        WebSockets,
    };

    QString name;
    Option option;
    Effect effect = Effect::Judged;
    std::optional<double> allowance; ///< For a limit: a number that grows as it lets more through.
    bool isSwitch = false;           ///< All that matters is whether its value is empty.
    std::optional<QString> shown;    ///< For people, where the name does not tell how to mask the value.
};

/// A source's settings for a server or its locations, with inheritance, defaults and the release's quirks settled.
/// Most are defaults and few are ever asked for, so they are worked out on demand.
class Tuning
{
public:
    Tuning() = default;
    virtual ~Tuning() = default;
    Q_DISABLE_COPY_MOVE(Tuning)

    /// Its value is empty where nothing is to be written. Some knobs differ by the location's Service.
    [[nodiscard]] virtual Option get(Knob knob, const QString &service) const = 0;
    /// Whether nothing but defaults is in force.
    [[nodiscard]] virtual bool isDefault() const = 0;
    /// All that concerns a location, for comparing it with another.
    [[nodiscard]] virtual QList<Field> fields(const ServerBlock &server, const Location &location) const = 0;
    /// Whether the two set the same values, whoever sets them.
    [[nodiscard]] virtual bool hasSameValuesAs(const Tuning &other) const = 0;
    [[nodiscard]] virtual bool isEqualTo(const Tuning &other) const = 0;

    bool operator==(const Tuning &other) const { return isEqualTo(other); }
};

/// A knob whose value goes into the configuration as it is.
struct KnobSpec {
    Knob knob;
    QString directive; ///< Or the parameter of an upstream's server.
    Grammar grammar;
    QString name; ///< For people.
};

const QList<KnobSpec> &knobSpecs();
const KnobSpec &specOf(Knob knob);

/// For a size or a count where 0 is no limit: a number that grows as it lets more through. Nothing if it is none.
std::optional<double> allowanceOfSize(const QString &value);
/// In requests a second.
double allowanceOfRate(const QString &rate);

/// Whether a header that NGINX sets frames a request, authenticates it, or says who has sent it. Once NGINX stops
/// setting or emptying such a one, the backend gets the client's own.
bool backendMayRelyOn(const QString &header, const QString &value);

} // namespace gatehouse
