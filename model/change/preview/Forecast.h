#pragma once

#include "Analysis.h"
#include "Change.h"
#include "Impact.h"
#include "Object.h"
#include "ObjectChange.h"
#include "Result.h"
#include "Settings.h"

#include <QList>

namespace gatehouse {

/// The analyses that a cluster would have after some of a change's writes. It is pure.
class Forecast
{
public:
    [[nodiscard]] static Result<Forecast> of(const QList<ObjectChange> &objects, const Ptr<Analysis> &base,
                                             const Overrides &overrides, const ChangeOrigin &origin = {});

    /// The base, with the changed objects as they have just been read.
    [[nodiscard]] const Ptr<Analysis> &before() const { return m_before; }
    /// After the objects with these indexes have been written, in this order.
    [[nodiscard]] Ptr<Analysis> after(const QList<qsizetype> &written) const;
    [[nodiscard]] Ptr<Analysis> afterAll() const;
    /// Of all the writes, for every controller.
    [[nodiscard]] Impact impact() const;
    /// Null for a deletion, and where nothing changes.
    [[nodiscard]] Ptr<Object> resultOf(qsizetype index) const { return m_results[index]; }

private:
    QList<ObjectChange> m_objects;
    QList<Ptr<Object>> m_results;
    Ptr<Analysis> m_before;
    Overrides m_overrides;
    ChangeOrigin m_origin;
};

} // namespace gatehouse
