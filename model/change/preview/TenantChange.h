#pragma once

#include "Analysis.h"
#include "Callback.h"
#include "Change.h"
#include "Grammar.h"
#include "Impact.h"
#include "Ingress.h"
#include "Object.h"
#include "ObjectChange.h"
#include "Phrase.h"
#include "Session.h"
#include "State.h"
#include "Vcluster.h"

#include <QList>
#include <QObject>
#include <QString>

namespace gatehouse {

/// What a change inside a vcluster would make its syncer write on the host: its Ingresses, Services and Secrets,
/// translated. It reads the host's copies, and writes nothing. The session must outlive the owner.
void changeOnHost(const Session &host, const Change &virtualChange, const Vcluster &vcluster, QObject *owner,
                  const Callback<Change> &done);

/// What a preview must say of a vcluster's Ingress: its verdict and its rivals, or what deleting it does to the tenant.
QList<Phrase> tenantNotes(const ObjectChange &change, const Impact &impact);

/// A host, or a path of one, that two Ingresses want.
struct Contest {
    QString place;
    ObjectRef rival;
    bool isWon = false;

    /// "loses shop.example.com to shop/web in dev".
    [[nodiscard]] Phrase describe(const State &state) const;
};

QList<Contest> contestsOf(const Analysis &analysis, const Ingress &ingress);

} // namespace gatehouse
