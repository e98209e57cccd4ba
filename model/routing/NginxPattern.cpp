#include "NginxPattern.h"

#include <algorithm>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>

namespace gatehouse {

NginxPattern::NginxPattern(const QString &pattern, Qt::CaseSensitivity sensitivity)
{
    const QByteArray bytes = pattern.toUtf8();
    int code = 0;
    PCRE2_SIZE offset = 0;
    m_code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(bytes.constData()), bytes.size(),
                               sensitivity == Qt::CaseInsensitive ? PCRE2_CASELESS : 0, &code, &offset, nullptr),
                 pcre2_code_free);
    if (m_code)
        return;
    std::array<PCRE2_UCHAR, 256> message{};
    pcre2_get_error_message(code, message.data(), message.size());
    m_error = QString::fromLatin1(reinterpret_cast<const char *>(message.data()));
}

NginxPattern::Outcome NginxPattern::match(QByteArrayView subject) const
{
    constexpr uint32_t matchLimit = 1'000'000;
    if (!m_code)
        return {};
    const std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> context(
        pcre2_match_context_create(nullptr), pcre2_match_context_free);
    const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data(
        pcre2_match_data_create_from_pattern(m_code.get(), nullptr), pcre2_match_data_free);
    pcre2_set_match_limit(context.get(), matchLimit);
    const int groups = pcre2_match(m_code.get(), reinterpret_cast<PCRE2_SPTR>(subject.isNull() ? "" : subject.data()),
                                   subject.size(), 0, 0, data.get(), context.get());
    if (groups < 0)
        return {groups == PCRE2_ERROR_NOMATCH ? Outcome::Missed : Outcome::GaveUp};

    Outcome outcome{Outcome::Matched};
    const PCRE2_SIZE *ends = pcre2_get_ovector_pointer(data.get());
    for (int group = 0; group < groups; ++group, ends += 2) {
        const bool isSet = ends[0] != PCRE2_UNSET && ends[0] <= ends[1];
        outcome.captures.append(isSet ? subject.first(qsizetype(ends[1])).sliced(qsizetype(ends[0])).toByteArray()
                                      : QByteArray());
    }
    return outcome;
}

bool NginxPattern::mayMatchFrom(QByteArrayView start) const
{
    if (!m_code || start.isEmpty())
        return m_code != nullptr;
    const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data(
        pcre2_match_data_create_from_pattern(m_code.get(), nullptr), pcre2_match_data_free);
    return pcre2_match(m_code.get(), reinterpret_cast<PCRE2_SPTR>(start.data()), start.size(), 0, PCRE2_PARTIAL_HARD,
                       data.get(), nullptr)
           != PCRE2_ERROR_NOMATCH;
}

int NginxPattern::groupNamed(const QByteArray &name) const
{
    return m_code ? std::max(
               pcre2_substring_number_from_name(m_code.get(), reinterpret_cast<PCRE2_SPTR>(name.constData())), 0)
                  : 0;
}

} // namespace gatehouse
