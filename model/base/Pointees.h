#pragma once

#include <QList>

#include <algorithm>
#include <iterator>
#include <utility>

namespace gatehouse {

/// A list of pointers that reads like a list of what they point to.
template <typename Pointer>
class Pointees
{
public:
    using Value = std::remove_reference_t<decltype(*std::declval<Pointer>())>;

    class Iterator
    {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = std::remove_const_t<Value>;
        using difference_type = qsizetype;
        using pointer = Value *;
        using reference = Value &;

        Iterator() = default;
        explicit Iterator(const Pointer *at) : m_at(at) {}

        Value &operator*() const { return **m_at; }
        Value *operator->() const { return &**m_at; }
        Iterator &operator++()
        {
            ++m_at;
            return *this;
        }
        Iterator operator++(int) { return Iterator(m_at++); }
        bool operator==(const Iterator &) const = default;

    private:
        const Pointer *m_at = nullptr;
    };

    Pointees() = default;
    explicit Pointees(QList<Pointer> pointers) : m_pointers(std::move(pointers)) {}

    [[nodiscard]] Iterator begin() const { return Iterator(m_pointers.constData()); }
    [[nodiscard]] Iterator end() const { return Iterator(m_pointers.constData() + m_pointers.size()); }
    [[nodiscard]] qsizetype size() const { return m_pointers.size(); }
    [[nodiscard]] bool isEmpty() const { return m_pointers.isEmpty(); }
    [[nodiscard]] Value &first() const { return *m_pointers.first(); }
    Value &operator[](qsizetype at) const { return *m_pointers[at]; }
    [[nodiscard]] const QList<Pointer> &pointers() const { return m_pointers; }

    bool operator==(const Pointees &other) const
    {
        const auto isSame = [](Value &one, Value &another) { return &one == &another || one == another; };
        return size() == other.size() && std::equal(begin(), end(), other.begin(), isSame);
    }

private:
    QList<Pointer> m_pointers;
};

} // namespace gatehouse
