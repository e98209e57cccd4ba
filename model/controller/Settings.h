#pragma once

#include "Object.h"
#include "Phrase.h"
#include "Release.h"
#include "Result.h"
#include "State.h"

#include <QStringList>

#include <optional>

namespace gatehouse {

/// A flag of the controller that changes a verdict or an answer.
struct SettingSpec {
    enum class Type { Bool, Text, ObjectName, Selector, Port, Rules };

    QString name;
    Type type;
    QString fallback;
    Phrase help;

    /// The value in its one spelling, or why it is none.
    [[nodiscard]] Result<QString> normalise(const QString &value) const;
};

const QList<SettingSpec> &settingSpecs();
const SettingSpec *findSetting(const QString &name);

/// What the user has said about the controller. Flags beat saved settings, which beat discovery.
struct Overrides {
    StringMap flags; ///< Beside the settings, "controller" may name the workload of the one to select.
    StringMap saved;
};

struct Setting {
    enum class Origin { Default, Discovered, Saved, Flag };

    QString name;
    QString value;
    Origin origin = Origin::Default;

    bool operator==(const Setting &) const = default;
};

/// An NGINX Ingress Controller that runs in the cluster.
struct Controller {
    ObjectRef workload;
    QString version; ///< Empty where neither its pods nor its image tell.
    StringMap settings;
    QStringList unresolved;   ///< Settings whose value comes from an environment variable.
    QStringList flagNames;    ///< Of all that it is started with, since another release may lack any.
    QString lastReadFlag;     ///< Where a word that is no flag follows it,
    QStringList ignoredFlags; ///< and these follow that.
    bool hasCustomTemplate = false;
    bool hasCustomResourceTemplate = false;
    bool hasTlsForMetrics = false;
    int replicas = 1;
    bool isScaledToZero = false;
    bool isDown = false;     ///< Its status or its pods show that none is ready.
    QString externalService; ///< The Service that it says it is reached through.
    /// What it reads besides its ConfigMap and certificates, and cannot start without.
    QList<ObjectRef> needs;

    [[nodiscard]] QString ingressClass() const { return settings.value(u"ingress-class"_s, u"nginx"_s); }
    bool operator==(const Controller &) const = default;
};

/// The controller whose behaviour is analysed.
struct ControllerSettings {
    QList<Setting> values;              ///< Every setting, in the order of settingSpecs().
    QList<Controller> controllers;      ///< All that are visible.
    std::optional<Controller> selected; ///< The one whose settings were discovered.

    QString unreadController; ///< Without a workload: the release or application whose values the settings are from.
    bool isNarrowed = false;  ///< It was asked for by name or class, so it alone is shown.

    Release release;
    Phrase releaseAssumedBecause; ///< Set where that is not the one that runs, or may not be.
    QString ingressClass;
    bool plus = false;
    QStringList watchedNamespaces;
    QString watchedLabels;

    [[nodiscard]] bool takesCustomResources() const;
    [[nodiscard]] bool watches(const State &state, const QString &namespaceName) const;
    /// The controllers that run beside this one.
    [[nodiscard]] QList<Controller> others() const;
    [[nodiscard]] std::optional<ObjectRef> workload() const
    {
        return selected ? std::optional(selected->workload) : std::nullopt;
    }
    [[nodiscard]] bool isDown() const { return selected && selected->isDown; }
    /// A flag that the release lacks has its default.
    [[nodiscard]] QString text(QStringView name) const;
    [[nodiscard]] bool isOn(QStringView name) const { return text(name) == "true"_L1; }
    [[nodiscard]] std::optional<ObjectKey> objectKey(QStringView name) const;
    [[nodiscard]] Phrase describeOrigin(const Setting &setting) const;

    /// A sentence, or nothing where the release is known.
    [[nodiscard]] Phrase describeAssumedRelease() const;

    bool operator==(const ControllerSettings &) const = default;
};

ControllerSettings resolveSettings(const State &state, const Overrides &overrides);
/// Fails where the overrides name a controller that is not there.
[[nodiscard]] Result<void> checkControllerFound(const ControllerSettings &settings, const Overrides &overrides);
/// The settings of that one of the controllers.
ControllerSettings settingsOf(const QList<Controller> &controllers, const std::optional<Controller> &controller,
                              const Overrides &overrides = {});
/// The settings of the same controller in another State, or of the one that takes its class there. Where there is
/// neither, the values stay and none is selected.
ControllerSettings settingsCarriedTo(const State &state, const ControllerSettings &settings,
                                     const Overrides &overrides);

} // namespace gatehouse
