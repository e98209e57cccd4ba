#include "HiddenConfig.h"

namespace gatehouse {

Phrase configHiddenBecause(Reader &read)
{
    const std::optional<ObjectKey> &source = read.globals.config->source;
    if (!source || read.exists({Kind::ConfigMap, *source}))
        return {};
    return read.hiddenBecause(Kind::ConfigMap, source->namespaceName);
}

bool maySpeakHttp2(Reader &read)
{
    return read.globals.config->isOn(u"http2"_s) || !configHiddenBecause(read).isEmpty();
}

} // namespace gatehouse
