# Analyses, previews and traces as text and JSON.
gatehouse_layer(report
    SOURCES Acceptances.cpp Json.cpp PreviewText.cpp Report.cpp ReportText.cpp Wording.cpp
    USES gatehouse_change)
