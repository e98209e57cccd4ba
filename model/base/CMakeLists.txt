# What every layer speaks in: results, phrases, names and shared values.
gatehouse_layer(base
    HEADERS ${GATEHOUSE_CORE_HEADERS})
