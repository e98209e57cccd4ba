# What Gatehouse keeps on the workstation.
# QtKeychain's own package would put Qt D-Bus's flags into the precompiled header that other layers reuse.
find_library(KEYCHAIN_LIBRARY qt6keychain REQUIRED)
gatehouse_layer(store
    USES gatehouse_cluster gatehouse_system
    LIBRARIES ${KEYCHAIN_LIBRARY})
