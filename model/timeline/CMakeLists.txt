# What has changed while a session was open, and what each change did.
gatehouse_layer(timeline
    USES gatehouse_report)
