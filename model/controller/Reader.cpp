#include "Reader.h"

namespace gatehouse {

const Input &inputs::objects()
{
    static const Input input("objects");
    return input;
}

const Input &inputs::shards()
{
    static const Input input("shards");
    return input;
}

const Input &inputs::kinds()
{
    static const Input input("kinds");
    return input;
}

const Input &inputs::blindSpots()
{
    static const Input input("blind spots");
    return input;
}

const Input &inputs::loading()
{
    static const Input input("loading");
    return input;
}

const Input &inputs::epochSeconds()
{
    static const Input input("seconds");
    return input;
}

bool Reader::hasAny(Kind kind)
{
    m_reads.note(inputs::kinds(), static_cast<int>(kind));
    return m_context.state.hasAny(kind);
}

bool Reader::watches(const QString &namespaceName, const ControllerSettings &controller)
{
    if (!controller.watchedLabels.isEmpty()) {
        m_reads.note(inputs::objects(), ObjectRef{Kind::Namespace, {{}, namespaceName}});
        m_reads.note(inputs::blindSpots(), static_cast<int>(Kind::Namespace));
    }
    return controller.watches(m_context.state, namespaceName);
}

bool Reader::isPast(const QDateTime &moment)
{
    m_reads.note(inputs::epochSeconds(), moment.toSecsSinceEpoch());
    return m_context.clock.now > moment;
}

bool Reader::isHidden(Kind kind, const QString &namespaceName)
{
    m_reads.note(inputs::blindSpots(), static_cast<int>(kind));
    return m_context.state.hidden(kind, namespaceName).has_value();
}

Phrase Reader::hiddenBecause(Kind kind, const QString &namespaceName)
{
    m_reads.note(inputs::blindSpots(), static_cast<int>(kind));
    return gatehouse::hiddenBecause(m_context.state, kind, namespaceName);
}

bool Reader::isLoading()
{
    m_reads.note(inputs::loading(), OnlyKey());
    return m_context.state.isLoading();
}

} // namespace gatehouse
