#include "Reflector.h"

#include "ApiCatalog.h"
#include "ListSplitter.h"
#include "Secret.h"
#include "Sharing.h"
#include "YamlReader.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QRandomGenerator>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {

using namespace std::chrono_literals;

namespace {

/// Nothing where not even the name can be read, which no API server would send.
std::optional<ObjectKey> keyOfUnreadable(const QJsonValue &metadata)
{
    const ObjectKey key{metadata["namespace"_L1].toString(), metadata["name"_L1].toString()};
    return key.name.isEmpty() ? std::nullopt : std::optional(key);
}

} // namespace

struct Reflector::Listing {
    std::optional<ListSplitter> splitter;
    QJsonObject metadata;
    QString problem;
    Ptr<Object> last;
};

Reflector::Reflector(ApiClient &client, Feed feed, const Tuning &tuning, QObject *parent)
    : QObject(parent), m_client(client), m_feed(std::move(feed)), m_tuning(tuning)
{
    if (m_feed.apiVersion.isEmpty())
        m_feed.apiVersion = infoOf(m_feed.kind).apiVersions.first();
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, [this] {
        if (m_version.isEmpty())
            listPage({});
        else
            watch();
    });
    m_retry.start(0);
}

void Reflector::clear()
{
    m_version.clear();
    replaceAll({});
}

void Reflector::retryNow()
{
    if (m_retry.isActive())
        m_retry.start(0);
}

void Reflector::reconnect(const Error &why)
{
    if (m_tuning.watches && m_exchange) {
        m_failures = 0;
        fail(why);
    }
}

Request Reflector::request(const QByteArray &metadataKind) const
{
    Request request{.path = pathOf({m_feed.kind, {m_feed.namespaceName, {}}}, m_feed.apiVersion)};
    if (!m_feed.fieldSelector.isEmpty())
        request.query.append({u"fieldSelector"_s, m_feed.fieldSelector});
    if (!m_feed.labelSelector.isEmpty())
        request.query.append({u"labelSelector"_s, m_feed.labelSelector});
    if (!m_feed.secretType.isEmpty())
        request.accept = "application/json;as=" + metadataKind + ";g=meta.k8s.io;v=v1,application/json";
    return request;
}

QObject *Reflector::newExchange()
{
    m_exchange = std::make_unique<QObject>();
    return m_exchange.get();
}

Ptr<Object> Reflector::completed(const std::shared_ptr<Object> &object) const
{
    // Keeping the pointer of an unchanged object keeps what has been worked out about it.
    Ptr<Object> known = m_objects.value(object->key);
    if (known && known->resourceVersion == object->resourceVersion && known->uid == object->uid)
        return known;
    if (known)
        shareEqualParts(*object, *known);
    if (!m_feed.secretType.isEmpty())
        std::static_pointer_cast<Secret>(object)->type = m_feed.secretType;
    return object;
}

void Reflector::listPage(const QString &continueToken)
{
    Request list = request("PartialObjectMetadataList");
    list.patience = 60s;
    list.query.append({u"limit"_s, QString::number(m_tuning.pageSize)});
    if (!continueToken.isEmpty())
        list.query.append({u"continue"_s, continueToken});
    else if (m_tuning.startsFromCache && !m_hasListed) // Later, a lagging cache could take us back in time.
        list.query.append({u"resourceVersion"_s, u"0"_s});
    if (continueToken.isEmpty()) {
        m_listed.clear();
        m_listedProblems.clear();
    }

    const auto page = std::make_shared<Listing>();
    page->splitter.emplace(
        [this, &listing = *page](QByteArrayView json, qint64) {
            const auto object = m_decoder.object(json, m_feed.kind, m_feed.apiVersion);
            if (!object) {
                if (const auto key = keyOfUnreadable(QJsonDocument::fromJson(json.toByteArray())["metadata"_L1]))
                    m_listedProblems.insert(*key, object.error().toString());
                else
                    listing.problem = object.error().toString();
                return;
            }
            if (listing.last)
                shareEqualParts(**object, *listing.last);
            listing.last = completed(*object);
            m_listed.insert(listing.last->key, listing.last);
            if (m_tuning.tap)
                m_tuning.tap(**object, json, m_feed.apiVersion);
        },
        [&listing = *page](QByteArrayView json, qint64) {
            listing.metadata = QJsonDocument::fromJson(json.toByteArray())["metadata"_L1].toObject();
        });
    const auto received = [page](const QByteArray &chunk) { page->splitter->feed(chunk); };
    const auto ended = [this, page](const Result<void> &outcome) {
        if (outcome)
            finishPage(*page);
        else
            fail(outcome.error());
    };
    m_client.stream(list, newExchange(), {.received = received, .ended = ended});
}

void Reflector::finishPage(Listing &page)
{
    const QString version = page.metadata["resourceVersion"_L1].toString();
    if (!page.problem.isEmpty() || !page.splitter->isBetweenObjects() || version.isEmpty()) {
        failAndRelist(page.problem.isEmpty() ? Tr::tr("the list is cut off or malformed") : page.problem);
        return;
    }
    if (const QString more = page.metadata["continue"_L1].toString(); !more.isEmpty()) {
        listPage(more);
        return;
    }
    m_version = version;
    m_hasListed = true;
    m_hasWatched = false;
    replaceAll(std::exchange(m_listed, {}), std::exchange(m_listedProblems, {}));
    if (m_tuning.watches)
        watch();
    markSynced();
}

void Reflector::replaceAll(const QHash<ObjectKey, Ptr<Object>> &fresh, const QHash<ObjectKey, QString> &problems)
{
    const auto before = std::exchange(m_objects, fresh);
    for (const Ptr<Object> &object : before) {
        if (!fresh.contains(object->key))
            emit removed(object->ref());
    }
    for (const Ptr<Object> &object : fresh) {
        if (before.value(object->key) != object)
            emit changed(object);
    }
    const QSet<ObjectKey> unreadableBefore = m_unreadable;
    m_unreadable = QSet<ObjectKey>(problems.keyBegin(), problems.keyEnd());
    for (const ObjectKey &key : unreadableBefore) {
        if (!fresh.contains(key) && !problems.contains(key))
            emit removed({m_feed.kind, key});
    }
    for (const auto &[key, problem] : problems.asKeyValueRange())
        emit unreadable({m_feed.kind, key}, problem);
}

void Reflector::watch()
{
    // A half-open connection reports nothing, so every watch has an end that we can wait for.
    const int longestSeconds = std::max(static_cast<int>(m_tuning.longestSilence.count() * 7 / 8 / 1000), 2);
    const int jitterSeconds = QRandomGenerator::global()->bounded(longestSeconds / 5 + 1);
    Request events = request("PartialObjectMetadata");
    events.patience = m_tuning.longestSilence;
    events.query += {{u"watch"_s, u"true"_s},
                     {u"allowWatchBookmarks"_s, u"true"_s},
                     {u"resourceVersion"_s, m_version},
                     {u"timeoutSeconds"_s, QString::number(longestSeconds - jitterSeconds)}};
    m_partialLine.clear();
    m_lastHeard = QDateTime::currentDateTimeUtc();
    QElapsedTimer age;
    age.start();
    QObject *exchange = newExchange();
    // While it waits for a login, for its turn or for the server, nothing is being watched.
    auto *unopened = new QTimer(exchange);
    unopened->setSingleShot(true);
    unopened->start(5s);
    connect(unopened, &QTimer::timeout, this, [this] {
        if (!m_isSynced)
            return;
        m_isSynced = false;
        emit failed(
            {Error::Unreachable,
             Tr::tr("The watch of %1 is waiting for the login or the API server.").arg(infoOf(m_feed.kind).plural)});
    });
    // The server answers 200 before it says that the version is too old, so a watch counts only after a moment.
    const auto opened = [this, exchange, unopened] {
        unopened->stop();
        m_hasWatched = true;
        QTimer::singleShot(300ms, exchange, [this] {
            m_failures = 0;
            markSynced();
        });
    };
    const auto received = [this](const QByteArray &chunk) { takeWatchData(chunk); };
    const auto ended = [this, age](const Result<void> &outcome) { endWatch(outcome, age.elapsed()); };
    m_client.stream(events, exchange, {.opened = opened, .received = received, .ended = ended});
}

void Reflector::endWatch(const Result<void> &outcome, qint64 ageMs)
{
    const QString &plural = infoOf(m_feed.kind).plural;
    if (outcome && ageMs >= 1000 && m_partialLine.isEmpty()) {
        watch();
    } else if (outcome) {
        fail({Error::Unreachable, Tr::tr("The API server broke off the watch of %1.").arg(plural)});
    } else if (outcome.error().code == Error::Forbidden) {
        // Some roles allow a list but no watch, so only a list can tell whether the objects are hidden from us.
        m_exchange.reset();
        m_version.clear();
        m_retry.start(m_hasWatched ? 0ms : m_tuning.longestBackoff);
        if (!m_hasWatched)
            emit noticed(Tr::tr("You may not watch %1, so they are read again every %2 s.")
                             .arg(plural, QString::number(std::max<qint64>(m_tuning.longestBackoff / 1s, 1))));
    } else {
        m_exchange.reset();
        if (m_lastHeard.msecsTo(QDateTime::currentDateTimeUtc()) >= m_tuning.longestSilence.count() * 15 / 16)
            emit fellSilent(m_lastHeard, outcome.error());
        fail(outcome.error());
    }
}

void Reflector::takeWatchData(const QByteArray &chunk)
{
    m_lastHeard = QDateTime::currentDateTimeUtc();
    const qsizetype alreadySearched = m_partialLine.size();
    const QByteArray data = std::exchange(m_partialLine, {}).append(chunk);
    qsizetype start = 0;
    for (qsizetype end = data.indexOf('\n', alreadySearched); end >= 0; end = data.indexOf('\n', start)) {
        const QByteArrayView line = QByteArrayView(data).sliced(start, end - start);
        if (!line.isEmpty() && !takeEvent(line))
            return;
        start = end + 1;
    }
    m_partialLine = start == 0 ? data : data.mid(start);
    if (m_partialLine.size() > maxObjectBytes)
        failAndRelist(Tr::tr("the object is larger than %1 MiB").arg(maxObjectBytes >> 20));
}

bool Reflector::takeEvent(QByteArrayView line)
{
    const auto event = m_decoder.watchEvent(line, m_feed.kind, m_feed.apiVersion);
    if (!event) {
        if (takeUnreadableEvent(line))
            return true;
        failAndRelist(event.error().toString());
        return false;
    }
    if (event->type == WatchEvent::Type::Error) {
        fail({Error::Expired, Tr::tr("The API server says: %1").arg(event->errorMessage)});
        return false;
    }
    m_version = event->resourceVersion;
    if (!event->object)
        return true;
    const bool wasUnreadable = m_unreadable.remove(event->object->key);
    if (event->type == WatchEvent::Type::Changed) {
        const Ptr<Object> object = completed(event->object);
        m_objects.insert(object->key, object);
        emit changed(object);
        return true;
    }
    const bool wasKnown = m_objects.remove(event->object->key);
    if (wasKnown || wasUnreadable)
        emit removed(event->object->ref());
    return true;
}

/// False where the fault is in the event itself, and not in its object.
bool Reflector::takeUnreadableEvent(QByteArrayView line)
{
    const QJsonDocument event = QJsonDocument::fromJson(line.toByteArray());
    const QString type = event["type"_L1].toString();
    const QJsonObject object = event["object"_L1].toObject();
    const auto key = keyOfUnreadable(object["metadata"_L1]);
    const QString version = object["metadata"_L1]["resourceVersion"_L1].toString();
    const auto decoded =
        m_decoder.object(QJsonDocument(object).toJson(QJsonDocument::Compact), m_feed.kind, m_feed.apiVersion);
    if (!key || version.isEmpty() || decoded || (type != "ADDED"_L1 && type != "MODIFIED"_L1 && type != "DELETED"_L1))
        return false;
    m_version = version;
    m_objects.remove(*key);
    if (type == "DELETED"_L1) {
        m_unreadable.remove(*key);
        emit removed({m_feed.kind, *key});
    } else {
        m_unreadable.insert(*key);
        emit unreadable({m_feed.kind, *key}, decoded.error().toString());
    }
    return true;
}

void Reflector::markSynced()
{
    if (m_isSynced)
        return;
    m_isSynced = true;
    emit synced();
}

void Reflector::failAndRelist(const QString &problem)
{
    m_version.clear();
    const QString message =
        Tr::tr("The API server sent %1 that cannot be read: %2.").arg(infoOf(m_feed.kind).plural, problem);
    emit noticed(message);
    fail({Error::Unreachable, message});
}

void Reflector::fail(const Error &error)
{
    m_exchange.reset();
    m_isSynced = false;
    const bool isOutOfSight = error.code == Error::Forbidden || error.code == Error::NotFound;
    if (isOutOfSight || error.code == Error::Expired)
        m_version.clear();
    if (isOutOfSight)
        replaceAll({});
    const int doublings = std::min(m_failures, 10);
    ++m_failures;
    const auto wait = std::min(m_tuning.longestBackoff, m_tuning.firstBackoff * (1 << doublings));
    const int milliseconds = static_cast<int>(wait.count());
    m_retry.start(milliseconds / 2 + QRandomGenerator::global()->bounded(milliseconds / 2 + 1));
    emit failed(error);
}

} // namespace gatehouse
