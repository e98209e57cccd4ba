#include "Pod.h"

namespace gatehouse {

int Pod::portNumber(const PortRef &port, const QString &protocol) const
{
    if (!port.isNamed())
        return port.number;
    for (const Container &container : containers) {
        for (const ContainerPort &declared : container.ports) {
            if (declared.name == port.name && declared.protocol == protocol)
                return declared.number;
        }
    }
    return 0;
}

} // namespace gatehouse
