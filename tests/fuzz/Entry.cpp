// libFuzzer's way in. GATEHOUSE_FUZZ_TARGET names the target.
#include "Targets.h"

#include <QByteArray>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const auto target = gatehouse::fuzz::targets().value(qgetenv("GATEHOUSE_FUZZ_TARGET"));
    if (!target)
        qFatal("GATEHOUSE_FUZZ_TARGET must be one of: %s", gatehouse::fuzz::targets().keys().join(' ').constData());
    target(QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)));
    return 0;
}
