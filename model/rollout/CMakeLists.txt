# Rolling updates of ReplicationControllers.
gatehouse_layer(rollout
    SOURCES RolloutDriver.cpp RolloutPlan.cpp RolloutProposal.cpp RolloutRun.cpp RolloutStep.cpp
    USES gatehouse_live)
