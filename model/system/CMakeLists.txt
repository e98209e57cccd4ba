# What depends on the operating system: child processes, private folders, ports, and throw-away keys.
gatehouse_layer(system
    USES gatehouse_cluster
    LIBRARIES Qt6::Network Qt6::DBus OpenSSL::Crypto)
