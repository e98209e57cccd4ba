#pragma once

#include "Analysis.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "KeyPair.h"
#include "Object.h"
#include "Phrase.h"
#include "RuleSet.h"
#include "Settings.h"
#include "State.h"

#include <QHash>
#include <QList>
#include <QSet>
#include <QString>

#include <optional>
#include <utility>
#include <vector>

namespace gatehouse {

/// What a later analysis may reuse, as long as the objects behind it are the same.
struct AnalysisCache {
    using Backends = QHash<std::pair<QString, QString>, Ptr<Backend>>; ///< By Service and port.

    QHash<QString, Backends> backends; ///< By namespace.

    /// What was learnt of one of the analysis's files.
    struct File {
        QList<Ptr<CheckedIngress>> candidates; ///< The minions that asked for its host, by name.
        QList<size_t> upstreams;               ///< A hash of each name, once for each Ingress that defines it.
        bool namesLoginsOrPolicies = false;    ///< Its owner or a minion does.
        bool hasPlainLayout = false;           ///< Laying it out gave no finding.
    };

    QList<File> files;            ///< In the order of the analysis's.
    QList<qsizetype> hostOrder;   ///< The servers of all files, sorted by name.
    QSet<QString> advisedHosts;   ///< Those with a finding about their routes.
    QSet<QString> uncoveredHosts; ///< Those whose certificate is for other names.
    QHash<ObjectKey, QList<ObjectRef>> otherSecretUsers;
    QList<std::pair<QString, Tls>> customHosts;
    bool hasOwnVariables = false; ///< Whether NGINX loads some file may then depend on any other.
};

/// An analysis in the making. Each stage reads what the earlier ones left in `result`, and adds to it.
struct Work {
    const State &state;
    const ControllerSettings &settings;
    const RuleSet &rules;
    Analysis &result;
    const Analysis *previous = nullptr; ///< Only if it had the same settings.
    bool hasSameSecrets = false;        ///< As `previous`.
    AnalysisCache cache;
    /// For each file, its place in the previous analysis if it had the same owner and servers there, else -1.
    QList<qsizetype> earlierFiles;
    QList<const Host *> earlierHosts; ///< For each served host, its namesake in the previous analysis, or null.

    /// Null where that is -1.
    [[nodiscard]] const ConfigFile *earlierFile(qsizetype at) const;
    [[nodiscard]] const AnalysisCache::File &earlierCache(qsizetype at) const
    {
        return previous->cache->files[earlierFiles[at]];
    }
    IngressStatus &status(const ObjectKey &key);
    /// The reference lasts until the next finding is reported.
    Finding &report(Code code, const ObjectRef &subject, std::vector<Phrase> arguments = {});
    /// The controller puts a warning event on this Ingress.
    void warn(const ObjectKey &key);
    [[nodiscard]] bool watches(const QString &namespaceName) const { return settings.watches(state, namespaceName); }
};

void readConfigMap(Work &work);
void selectIngresses(Work &work);
void contestHosts(Work &work);
void mergeMinions(Work &work);
void layOut(Work &work);
void resolveSecrets(Work &work);
void resolvePolicies(Work &work);
void checkLoad(Work &work);
void adviseOnRoutes(Work &work);
void adviseOnCertificates(Work &work);
void adviseOnController(Work &work);
void adviseOnWorkloads(Work &work);
void findTenantNamespaces(Work &work);
void adviseOnTenants(Work &work);
void compareEvents(Work &work);

/// Adds the findings about annotations that are misspelt, dropped, unused or another controller's.
void adviseOnAnnotations(CheckedIngress &checked, const ControllerSettings &settings, const RuleSet &rules);
/// Adds the findings about what the controller's release does differently, and the doubt that follows.
void adviseOnRelease(CheckedIngress &checked, const ControllerSettings &settings);
/// The Ingress as the controller's release sees it.
Ingress withoutLaterAnnotations(Ingress ingress, const ControllerSettings &settings);
/// Why NGINX cannot use a pair that the controller accepts, to follow "because". Empty where it can.
Phrase whyNginxRefuses(const KeyPair &pair, const ControllerSettings &settings);
/// Whether the controller could use this Secret as one of that type. Nothing where it is not visible.
std::optional<bool> isSecretUsable(const Work &work, const ObjectKey &key, const QString &type);
/// Why the winner of a contest beats the loser, to follow "holds it and".
Phrase whySenior(const Object &winner, const Object &loser);

} // namespace gatehouse
