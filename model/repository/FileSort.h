#pragma once

#include "Manifest.h"

#include <QString>

#include <optional>

// What a file that was found in a folder is meant to be.
namespace gatehouse {

/// Whether somebody meant it as a manifest, whatever slips it has. Values, compose files and the like are not.
bool isMeantAsManifest(const TextFile &file);
/// Where a manifest cannot be read because a template engine has yet to fill it in: its first such placeholder.
std::optional<QString> templateMarkIn(const TextFile &file);
/// Whether git-crypt has encrypted it.
bool isEncryptedWhole(const TextFile &file);

} // namespace gatehouse
