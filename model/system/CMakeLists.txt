# What depends on the operating system: child processes, ports, notifications and writing files.
gatehouse_layer(system
    USES gatehouse_base
    LIBRARIES Qt6::Network Qt6::DBus)
