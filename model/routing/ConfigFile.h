#pragma once

#include "Finding.h"
#include "Host.h"
#include "Object.h"
#include "Phrase.h"

#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

/// Why NGINX would refuse a file, and whose fault that is.
struct Refusal {
    ObjectRef culprit;
    Phrase reason;

    bool operator==(const Refusal &) const = default;
};

/// The file that the controller writes for one owner of servers, and what becomes of it.
struct ConfigFile {
    enum class Fate { Loaded, Overwritten, Refused };

    QString name;
    ObjectRef owner;
    QList<ServerId> servers;
    Fate fate = Fate::Loaded;
    std::optional<Refusal> refusal;
    QList<Finding> findings; ///< About its owner or the culprit.

    bool operator==(const ConfigFile &) const = default;
};

struct Listener {
    int port = 0;
    bool isTls = false;
    ListenAddresses addresses;

    bool operator==(const Listener &) const = default;
};

inline size_t qHash(const Listener &listener, size_t seed = 0)
{
    return qHashMulti(seed, listener.port, listener.isTls, listener.addresses.v4, listener.addresses.v6);
}

} // namespace gatehouse
