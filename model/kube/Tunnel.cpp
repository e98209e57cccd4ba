#include "Tunnel.h"

namespace gatehouse {

void Tunnel::send(const QByteArray &bytes)
{
    emit sent(bytes);
}

} // namespace gatehouse
