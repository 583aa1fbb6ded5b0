<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>BoardPainter</name>
    <message>
        <source>not joined</source>
        <translation>nicht verbunden</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>gelenkig</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>collides</source>
        <translation>kollidiert</translation>
    </message>
</context>
<context>
    <name>Builds</name>
    <message>
        <source>%1, without a warning</source>
        <translation>%1, ohne Warnung</translation>
    </message>
    <message>
        <source>Warned: %1</source>
        <translation>Mit Warnung: %1</translation>
    </message>
    <message>
        <source>No tolerance is known to change it</source>
        <translation>Kein Einfluss einer Toleranz erkennbar</translation>
    </message>
    <message>
        <source>Which tolerance matters: its part of the variance</source>
        <translation>Welche Toleranz zählt: ihr Anteil an der Varianz</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>Mean %1, σ %2; 90% within %3 and %4</source>
        <translation>Mittelwert %1, σ %2; 90% zwischen %3 und %4</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Wie gezeichnet</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>90% of the builds</source>
        <translation>90% der Exemplare</translation>
    </message>
    <message>
        <source>How the builds end</source>
        <translation>Ausgang der Exemplare</translation>
    </message>
    <message>
        <source>Default settings</source>
        <translation>Standardeinstellungen</translation>
    </message>
    <message>
        <source>%L1 builds, with %2</source>
        <translation>%L1 Exemplare, mit %2</translation>
    </message>
</context>
<context>
    <name>ChannelDialog</name>
    <message>
        <source>Add a channel</source>
        <translation>Kanal hinzufügen</translation>
    </message>
    <message>
        <source>Change the channel</source>
        <translation>Kanal ändern</translation>
    </message>
    <message>
        <source>of channels, parameters and time, in SI</source>
        <translation>aus Kanälen, Parametern und Zeit, in SI</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Einheit</translation>
    </message>
    <message>
        <source>optional, such as m/s</source>
        <translation>optional, z. B. m/s</translation>
    </message>
    <message>
        <source>The curve appears here as you type.</source>
        <translation>Die Kurve erscheint hier beim Tippen.</translation>
    </message>
    <message>
        <source>It has no finite value at any time</source>
        <translation>Zu keiner Zeit ergibt sich ein endlicher Wert</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>DataPlots</name>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1, gemessen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Measured less model</source>
        <translation>Messung minus Modell</translation>
    </message>
    <message>
        <source>Residual of %1: %2 rms</source>
        <translation>Residuum von %1: %2 (RMS)</translation>
    </message>
    <message>
        <source>No point of %1 lies within the run</source>
        <translation>Kein Punkt von %1 liegt innerhalb des Laufs</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Es wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>In die Zwischenablage kopiert.</translation>
    </message>
    <message>
        <source>Computing the loads…</source>
        <translation>Lasten werden berechnet…</translation>
    </message>
    <message>
        <source>Export the drawing as</source>
        <translation>Zeichnung exportieren als</translation>
    </message>
</context>
<context>
    <name>FitReports</name>
    <message>
        <source>%1, not determined</source>
        <translation>%1, nicht bestimmt</translation>
    </message>
    <message>
        <source>The estimates assume: %1</source>
        <translation>Die Schätzwerte setzen voraus: %1</translation>
    </message>
    <message>
        <source>The start and the offsets also assume: %1</source>
        <translation>Start und Offsets setzen außerdem voraus: %1</translation>
    </message>
</context>
<context>
    <name>FlagKey</name>
    <message>
        <source>Warned</source>
        <translation>Mit Warnung</translation>
    </message>
    <message>
        <source>Warned: %1</source>
        <translation>Mit Warnung: %1</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>No value: %1</source>
        <translation>Kein Wert: %1</translation>
    </message>
</context>
<context>
    <name>GaugeActions</name>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Lineal</translation>
    </message>
    <message>
        <source>Drag it, or its ends. They snap to the machine, unless Shift is held.</source>
        <translation>Ziehen Sie daran oder an den Enden. Sie rasten an der Maschine ein, außer bei gedrückter Umschalttaste.</translation>
    </message>
    <message>
        <source>&amp;Protractor</source>
        <translation>&amp;Winkelmesser</translation>
    </message>
    <message>
        <source>Stop&amp;watch</source>
        <translation>Stopp&amp;uhr</translation>
    </message>
    <message>
        <source>It counts the run&apos;s own time, at any playback speed.</source>
        <translation>Sie misst die Zeit des Laufs, bei jedem Abspieltempo.</translation>
    </message>
    <message>
        <source>Start or st&amp;op the stopwatch</source>
        <translation>Stoppuhr starten oder &amp;anhalten</translation>
    </message>
</context>
<context>
    <name>GaugeTexts</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Auf null</translation>
    </message>
</context>
<context>
    <name>HistoryPlot</name>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Frage</translation>
    </message>
    <message>
        <source>&amp;Sliders</source>
        <translation>&amp;Regler</translation>
    </message>
    <message>
        <source>&amp;Hide the results until they are asked for</source>
        <translation>&amp;Ergebnisse erst auf Wunsch zeigen</translation>
    </message>
    <message>
        <source>The charts and layers are those that are shown. Save the experiment to keep the lesson.</source>
        <translation>Es gelten die gerade gezeigten Diagramme und Ebenen. Speichern Sie das Experiment, um die Lektion zu behalten.</translation>
    </message>
    <message>
        <source>Change the lesson</source>
        <translation>Lektion ändern</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Energy bars</source>
        <translation>Energiebalken</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>&amp;Benennen…</translation>
    </message>
    <message>
        <source>&amp;Return to these settings</source>
        <translation>&amp;Zu diesen Einstellungen zurück</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Unpin &amp;all</source>
        <translation>&amp;Alle verwerfen</translation>
    </message>
    <message>
        <source>S&amp;ide by side</source>
        <translation>&amp;Nebeneinander</translation>
    </message>
    <message>
        <source>Pin a run and change a value, to see both side by side.</source>
        <translation>Merken Sie einen Lauf und ändern Sie einen Wert, um beide nebeneinander zu sehen.</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>%1 benennen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>empty labels it by its values</source>
        <translation>leer: nach den Werten benannt</translation>
    </message>
    <message>
        <source>&amp;3D</source>
        <translation>&amp;3D</translation>
    </message>
    <message>
        <source>&amp;2D</source>
        <translation>&amp;2D</translation>
    </message>
    <message>
        <source>&amp;Both</source>
        <translation>&amp;Beide</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>Ein&amp;heiten</translation>
    </message>
    <message>
        <source>&amp;Metric</source>
        <translation>&amp;Metrisch</translation>
    </message>
    <message>
        <source>&amp;US customary</source>
        <translation>&amp;US-Einheiten</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Te&amp;xtgröße</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Kinelab will use this language when it is next started.</source>
        <translation>Kinelab verwendet diese Sprache ab dem nächsten Start.</translation>
    </message>
</context>
<context>
    <name>PanelReadout</name>
    <message>
        <source>%1, mean of %2</source>
        <translation>%1, Mittel aus %2</translation>
    </message>
    <message>
        <source>Not computed yet</source>
        <translation>Noch nicht berechnet</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source> at %1</source>
        <translation> bei %1</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Gescheitert: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Not done</source>
        <translation>Nicht ausgeführt</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>ReadingPlots</name>
    <message>
        <source>%1 fit</source>
        <translation>Anpassung: %1</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Frequenz (Hz)</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1, gemessen</translation>
    </message>
    <message>
        <source>Δt</source>
        <translation>Δt</translation>
    </message>
    <message>
        <source>Δy</source>
        <translation>Δy</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Rms</source>
        <translation>RMS</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>nicht bestimmt</translation>
    </message>
    <message>
        <source>Residual, rms</source>
        <translation>Residuum, RMS</translation>
    </message>
    <message>
        <source>%1, with t from %2</source>
        <translation>%1, mit t ab %2</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>Add a result</source>
        <translation>Ergebnis hinzufügen</translation>
    </message>
    <message>
        <source>Change the result</source>
        <translation>Ergebnis ändern</translation>
    </message>
    <message>
        <source>A formula of other results</source>
        <translation>Formel aus anderen Ergebnissen</translation>
    </message>
    <message>
        <source>The greatest value of a curve</source>
        <translation>Größter Wert einer Kurve</translation>
    </message>
    <message>
        <source>The least value of a curve</source>
        <translation>Kleinster Wert einer Kurve</translation>
    </message>
    <message>
        <source>The mean of a curve</source>
        <translation>Mittelwert einer Kurve</translation>
    </message>
    <message>
        <source>The rms of a curve</source>
        <translation>Effektivwert (RMS) einer Kurve</translation>
    </message>
    <message>
        <source>The period of a curve</source>
        <translation>Periode einer Kurve</translation>
    </message>
    <message>
        <source>A curve&apos;s value at one moment</source>
        <translation>Wert einer Kurve zu einem Zeitpunkt</translation>
    </message>
    <message>
        <source>It &amp;is</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>Fro&amp;m</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>the start; or a time or an event</source>
        <translation>Anfang; oder eine Zeit oder ein Ereignis</translation>
    </message>
    <message>
        <source>Un&amp;til</source>
        <translation>B&amp;is</translation>
    </message>
    <message>
        <source>the end; or a time or an event</source>
        <translation>Ende; oder eine Zeit oder ein Ereignis</translation>
    </message>
    <message>
        <source>&amp;At</source>
        <translation>&amp;Zeitpunkt</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Einheit</translation>
    </message>
    <message>
        <source>optional, such as m/s</source>
        <translation>optional, z. B. m/s</translation>
    </message>
    <message>
        <source>of results and parameters, in SI</source>
        <translation>aus Ergebnissen und Parametern, in SI</translation>
    </message>
    <message>
        <source>a channel, or a formula of channels, in SI</source>
        <translation>ein Kanal oder eine Formel aus Kanälen, in SI</translation>
    </message>
    <message>
        <source>This run has no such value.</source>
        <translation>Dieser Lauf hat keinen solchen Wert.</translation>
    </message>
</context>
<context>
    <name>RunPlots</name>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>not to be trusted</source>
        <translation>nicht verlässlich</translation>
    </message>
    <message>
        <source>%1, between the cursors</source>
        <translation>%1, zwischen den Cursorn</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Theorie</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Default settings</source>
        <translation>Standardeinstellungen</translation>
    </message>
    <message>
        <source>From %1 to %2, of a run of %3</source>
        <translation>Von %1 bis %2, aus einem Lauf von %3</translation>
    </message>
</context>
<context>
    <name>SceneKeys</name>
    <message>
        <source>compressed to stretched</source>
        <translation>gestaucht bis gedehnt</translation>
    </message>
    <message>
        <source>%1: nothing to draw</source>
        <translation>%1: nichts zu zeichnen</translation>
    </message>
</context>
<context>
    <name>Sections</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>It was also dragged by hand during the run.</source>
        <translation>Während des Laufs wurde außerdem von Hand gezogen.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>As this run</source>
        <translation>Wie dieser Lauf</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>%1, between the cursors at %2 and %3</source>
        <translation>%1, zwischen den Cursorn bei %2 und %3</translation>
    </message>
    <message>
        <source>Fitted curve: %1</source>
        <translation>Angepasste Kurve: %1</translation>
    </message>
    <message>
        <source>%1, not determined</source>
        <translation>%1, nicht bestimmt</translation>
    </message>
    <message>
        <source>The model against the measurements</source>
        <translation>Das Modell im Vergleich mit den Messdaten</translation>
    </message>
    <message>
        <source>The model, fitted to the measurements</source>
        <translation>Das Modell, an die Messdaten angepasst</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Peaks in the spectrum of %1</source>
        <translation>Maxima im Spektrum von %1</translation>
    </message>
    <message>
        <source>Simulated with Kinelab %1</source>
        <translation>Simuliert mit Kinelab %1</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Peak load</source>
        <translation>Spitzenlast</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>Outcome: %1.</source>
        <translation>Ausgang: %1.</translation>
    </message>
    <message>
        <source>%1.  Scale %2, printed at full size.</source>
        <translation>%1.  Maßstab %2 bei Druck in Originalgröße.</translation>
    </message>
    <message>
        <source>The machine at its start. Peak loads leave out impacts, whose force depends on how stiff the real parts are: size each part for its impulse too.</source>
        <translation>Die Maschine beim Start. Die Spitzenlasten enthalten keine Stöße, deren Kraft von der Steifigkeit der echten Teile abhängt: Legen Sie jedes Teil auch für seinen Kraftstoß aus.</translation>
    </message>
</context>
<context>
    <name>StudyHeading</name>
    <message>
        <source>Default settings</source>
        <translation>Standardeinstellungen</translation>
    </message>
    <message>
        <source>. Unfinished: drawn from %1 of %2 runs</source>
        <translation>. Unvollständig: aus %1 von %2 Läufen gezeichnet</translation>
    </message>
</context>
<context>
    <name>TableSources</name>
    <message>
        <source>the pasted table</source>
        <translation>eingefügte Tabelle</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>The pasted table</source>
        <translation>Eingefügte Tabelle</translation>
    </message>
</context>
<context>
    <name>ToleranceRow</name>
    <message>
        <source>Build</source>
        <translation>Fertige</translation>
    </message>
    <message>
        <source>Parameter with a tolerance</source>
        <translation>Parameter mit Toleranz</translation>
    </message>
    <message>
        <source>to ±</source>
        <translation>auf ±</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>With a unit, such as 2 mm, or in percent</source>
        <translation>Mit Einheit, z. B. 2 mm, oder in Prozent</translation>
    </message>
    <message>
        <source>Kind of spread</source>
        <translation>Art der Verteilung</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>normal, σ</source>
        <translation>normal, σ</translation>
    </message>
    <message>
        <source>Remove this tolerance</source>
        <translation>Diese Toleranz entfernen</translation>
    </message>
</context>
<context>
    <name>TrialPlots</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Measured less model</source>
        <translation>Messung minus Modell</translation>
    </message>
</context>
<context>
    <name>VariableDialog</name>
    <message>
        <source>Add a variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Change the variable</source>
        <translation>Variable ändern</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>&amp;Wert</translation>
    </message>
    <message>
        <source>with its unit, such as 500 kg/m^3</source>
        <translation>mit Einheit, z. B. 500 kg/m^3</translation>
    </message>
    <message>
        <source>&amp;Slider from</source>
        <translation>Regler &amp;von</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>Slider &amp;to</source>
        <translation>Regler b&amp;is</translation>
    </message>
    <message>
        <source>A slider from %1 to %2, at %3. To use it, type its name into a parameter&apos;s box.</source>
        <translation>Ein Regler von %1 bis %2, auf %3. Um ihn zu nutzen, tippen Sie seinen Namen in das Feld eines Parameters.</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>“{}”</source>
        <translation>„{}“</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>unknown {} {}; did you mean {}? Allowed: {}</source>
        <translation>{} {} ist unbekannt; meinten Sie {}? Erlaubt: {}</translation>
    </message>
    <message>
        <source>unknown {} {}. Allowed: {}</source>
        <translation>{} {} ist unbekannt. Erlaubt: {}</translation>
    </message>
    <message>
        <source>give a plain number</source>
        <translation>geben Sie eine reine Zahl an</translation>
    </message>
    <message>
        <source>give a unit of {}, such as {}</source>
        <translation>geben Sie eine Einheit für {} an, z. B. {}</translation>
    </message>
    <message>
        <source>give a unit of {}, such as {} or {}</source>
        <translation>geben Sie eine Einheit für {} an, z. B. {} oder {}</translation>
    </message>
    <message>
        <source>{} is not a known unit; {}</source>
        <translation>{} ist keine bekannte Einheit; {}</translation>
    </message>
    <message>
        <source>{} is a unit of the wrong kind; {}</source>
        <translation>{} ist eine Einheit der falschen Art; {}</translation>
    </message>
    <message>
        <source>{} is read with 1 Hz as 1 rad/s. If you mean turns a second, write rps for Hz; otherwise write {}.</source>
        <translation>Bei {} wird 1 Hz als 1 rad/s gelesen. Wenn Sie Umdrehungen pro Sekunde meinen, schreiben Sie rps statt Hz, sonst {}.</translation>
    </message>
    <message>
        <source>it is too large or too small for a number</source>
        <translation>der Wert ist zu groß oder zu klein für eine Zahl</translation>
    </message>
    <message>
        <source>it is not a finite number</source>
        <translation>der Wert ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>write it with a decimal point, and no comma</source>
        <translation>schreiben Sie den Wert mit Dezimalpunkt und ohne Komma</translation>
    </message>
    <message>
        <source>it is too large for a number</source>
        <translation>der Wert ist zu groß für eine Zahl</translation>
    </message>
    <message>
        <source>plain number</source>
        <translation>reine Zahl</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>angular speed</source>
        <translation>Winkelgeschwindigkeit</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>torque</source>
        <translation>Drehmoment</translation>
    </message>
    <message>
        <source>angular acceleration</source>
        <translation>Winkelbeschleunigung</translation>
    </message>
    <message>
        <source>stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>angular damping</source>
        <translation>Drehdämpfung</translation>
    </message>
    <message>
        <source>impulse</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>angular momentum</source>
        <translation>Drehimpuls</translation>
    </message>
    <message>
        <source>moment of inertia</source>
        <translation>Trägheitsmoment</translation>
    </message>
    <message>
        <source>mass per area</source>
        <translation>Masse pro Fläche</translation>
    </message>
    <message>
        <source>density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>that kind</source>
        <translation>diese Größe</translation>
    </message>
    <message>
        <source>{} is not a known unit. Allowed: one such as m, cm/s, kg m^2, deg, W or 1/s</source>
        <translation>{} ist keine bekannte Einheit. Erlaubt: z. B. m, cm/s, kg m^2, deg, W oder 1/s</translation>
    </message>
    <message>
        <source>{} {} has no formula. Allowed: NAME=FORMULA, or NAME (UNIT)=FORMULA</source>
        <translation>{} {} hat keine Formel. Erlaubt: NAME=FORMEL oder NAME (EINHEIT)=FORMEL</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}: {}</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>A variable of your own.</source>
        <translation>Eine eigene Variable.</translation>
    </message>
    <message>
        <source>{} has a min of {} and a max of {}. Allowed: a min below the max</source>
        <translation>{} hat min = {} und max = {}. Erlaubt: min kleiner als max</translation>
    </message>
    <message>
        <source>the slider of {} runs from {} to {}. Allowed: a start below the end, and each {}</source>
        <translation>der Regler von {} reicht von {} bis {}. Erlaubt: ein Anfang unter dem Ende, und jeweils {}</translation>
    </message>
    <message>
        <source>{}: {}, or a time</source>
        <translation>{}: {} oder eine Zeit</translation>
    </message>
    <message>
        <source>event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>there are {} {}. Allowed: up to {}</source>
        <translation>es gibt {} {}. Erlaubt: bis zu {}</translation>
    </message>
    <message>
        <source>variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>{} is defined twice. Allowed: each name once</source>
        <translation>{} ist doppelt definiert. Erlaubt: jeder Name einmal</translation>
    </message>
    <message>
        <source>value and at go together. Allowed: both, or neither</source>
        <translation>„value“ und „at“ gehören zusammen. Erlaubt: beide oder keines</translation>
    </message>
    <message>
        <source>it has no span of time. Allowed: from and to beside max, min, mean, rms or period</source>
        <translation>hier gibt es keine Zeitspanne. Erlaubt: from und to neben max, min, mean, rms oder period</translation>
    </message>
    <message>
        <source>its span ends at {}. Allowed: an end after its start</source>
        <translation>die Zeitspanne endet bei {}. Erlaubt: ein Ende nach dem Anfang</translation>
    </message>
    <message>
        <source>{} is a channel, which changes in time. Allowed: its max, min, mean, rms or period, or its value at a time, as a result of its own</source>
        <translation>{} ist ein Kanal und ändert sich mit der Zeit. Erlaubt: max, min, mean, rms oder period davon oder der Wert zu einem Zeitpunkt, als eigenes Ergebnis</translation>
    </message>
    <message>
        <source>time, channels, numeric parameters and variables</source>
        <translation>Zeit, Kanäle, numerische Parameter und Variablen</translation>
    </message>
    <message>
        <source>results, numeric parameters and variables</source>
        <translation>Ergebnisse, numerische Parameter und Variablen</translation>
    </message>
    <message>
        <source>{} is fixed. Start the track at a point that can slide</source>
        <translation>{} ist fest. Beginnen Sie die Führung an einem Punkt, der gleiten kann</translation>
    </message>
    <message>
        <source>a plate needs corners that are not in line</source>
        <translation>eine Platte braucht Ecken, die nicht auf einer Geraden liegen</translation>
    </message>
    <message>
        <source>there is nothing to act on. Click a point or a body</source>
        <translation>hier ist nichts, worauf es wirken könnte. Klicken Sie auf einen Punkt oder Körper</translation>
    </message>
    <message>
        <source>it needs two ends that are apart</source>
        <translation>nötig sind zwei getrennte Enden</translation>
    </message>
    <message>
        <source>there is nothing to turn. Click a bar, a plate or a disk, or its pin</source>
        <translation>hier ist nichts zu drehen. Klicken Sie auf einen Balken, eine Platte oder eine Scheibe oder auf deren Bolzen</translation>
    </message>
    <message>
        <source>only bodies and masses collide. Select two or more of them</source>
        <translation>nur Körper und Massen kollidieren. Wählen Sie mindestens zwei davon aus</translation>
    </message>
    <message>
        <source>{} keeps to its formula, {}, and goes only where that lets it. Move the slider, or type a number in its place</source>
        <translation>{} folgt der Formel {} und bewegt sich nur, soweit sie es zulässt. Bewegen Sie den Regler oder ersetzen Sie sie durch eine Zahl</translation>
    </message>
    <message>
        <source>{} follows the motion, by {}, so it cannot be mirrored. Type a number there first</source>
        <translation>{} folgt über {} der Bewegung und lässt sich daher nicht spiegeln. Geben Sie dort zuerst eine Zahl ein</translation>
    </message>
    <message>
        <source>it has no number that a slider could start from. Type one first</source>
        <translation>es fehlt eine Zahl, bei der ein Regler beginnen könnte. Geben Sie zuerst eine ein</translation>
    </message>
    <message>
        <source>the {} cannot be turned into a mechanism. Allowed: {}</source>
        <translation>das Szenario {} lässt sich nicht in einen Mechanismus umwandeln. Erlaubt: {}</translation>
    </message>
    <message>
        <source>the slider of {} has {} numbers. Allowed: [low, high]</source>
        <translation>der Regler von {} hat {} Zahlen. Erlaubt: [unten, oben]</translation>
    </message>
    <message>
        <source>{} has {} formulas. Allowed: one of {}</source>
        <translation>{} hat {} Formeln. Erlaubt: eine von {}</translation>
    </message>
    <message>
        <source>the search does not have one goal. Allowed: maximize or minimize, or only a target</source>
        <translation>die Suche hat nicht genau ein Ziel. Erlaubt: maximize oder minimize oder nur target</translation>
    </message>
    <message>
        <source>an experiment file</source>
        <translation>eine Experimentdatei</translation>
    </message>
    <message>
        <source>format = {}: {}. Allowed: 1 or {}</source>
        <translation>format = {}: {}. Erlaubt: 1 oder {}</translation>
    </message>
    <message>
        <source>this file needs a newer Kinelab</source>
        <translation>diese Datei braucht ein neueres Kinelab</translation>
    </message>
    <message>
        <source>there is no such format</source>
        <translation>dieses Format gibt es nicht</translation>
    </message>
    <message>
        <source>no scenario is named. Allowed: a line scenario = &quot;NAME&quot; above the tables, with {}</source>
        <translation>es ist kein Szenario genannt. Erlaubt: eine Zeile scenario = &quot;NAME&quot; über den Tabellen, mit {}</translation>
    </message>
    <message>
        <source>{} is a parameter. Allowed: below a line [parameters]</source>
        <translation>{} ist ein Parameter. Erlaubt: unter einer Zeile [parameters]</translation>
    </message>
    <message>
        <source>an autosave</source>
        <translation>eine automatische Sicherung</translation>
    </message>
    <message>
        <source>kind of input</source>
        <translation>Eingabeart</translation>
    </message>
    <message numerus="yes">
        <source>a sample has {} numbers. Allowed: [t, x, y, z]</source>
        <comment>a sample has {} number. Allowed: [t, x, y, z]</comment>
        <translation>
            <numerusform>ein Stützpunkt hat {} Zahl. Erlaubt: [t, x, y, z]</numerusform>
            <numerusform>ein Stützpunkt hat {} Zahlen. Erlaubt: [t, x, y, z]</numerusform>
        </translation>
    </message>
    <message>
        <source>there are too many pins. Allowed: up to {}</source>
        <translation>es gibt zu viele gemerkte Läufe. Erlaubt: bis zu {}</translation>
    </message>
    <message>
        <source>the {} has no [{}]. Allowed: with scenario = &quot;mechanism&quot;</source>
        <translation>das Szenario {} hat kein [{}]. Erlaubt: mit scenario = &quot;mechanism&quot;</translation>
    </message>
    <message numerus="yes">
        <source>there are {} times. Allowed: two, one for each cursor</source>
        <comment>there is {} time. Allowed: two, one for each cursor</comment>
        <translation>
            <numerusform>es gibt {} Zeit. Erlaubt: zwei, eine je Cursor</numerusform>
            <numerusform>es gibt {} Zeiten. Erlaubt: zwei, eine je Cursor</numerusform>
        </translation>
    </message>
    <message>
        <source>curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>{}, or an experiment file</source>
        <translation>{} oder eine Experimentdatei</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>a sample interval{} of {} gives {} rows. Allowed: up to 10^8 rows, so above {}</source>
        <translation>ein Abtastintervall{} von {} ergibt {} Zeilen. Erlaubt: bis zu 10^8 Zeilen, also mehr als {}</translation>
    </message>
    <message>
        <source> (--sample-interval)</source>
        <translation> (--sample-interval)</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>it is nested too deeply. Allowed: {} levels</source>
        <translation>die Verschachtelung ist zu tief. Erlaubt: {} Ebenen</translation>
    </message>
    <message>
        <source>there are too many values. Allowed: {}</source>
        <translation>es gibt zu viele Werte. Erlaubt: {}</translation>
    </message>
    <message>
        <source>there are too many keys and tables. Allowed: {}</source>
        <translation>es gibt zu viele Schlüssel und Tabellen. Erlaubt: {}</translation>
    </message>
    <message>
        <source>Use straight quotes</source>
        <translation>Verwenden Sie gerade Anführungszeichen</translation>
    </message>
    <message>
        <source>Replace the no-break space with an ordinary one</source>
        <translation>Ersetzen Sie das geschützte Leerzeichen durch ein normales</translation>
    </message>
    <message>
        <source>Each table&apos;s name stands once, in brackets, as in [parameters]</source>
        <translation>Jeder Tabellenname steht einmal in eckigen Klammern, wie in [parameters]</translation>
    </message>
    <message>
        <source>Write a number with a decimal point, and no comma</source>
        <translation>Schreiben Sie Zahlen mit Dezimalpunkt und ohne Komma</translation>
    </message>
    <message>
        <source>Allowed: each name once, as in a = 0.5, b = true or, in quotes for a unit or a word, c = &quot;18 in&quot;</source>
        <translation>Erlaubt: jeder Name einmal, wie in a = 0.5, b = true oder, bei Einheit oder Wort in Anführungszeichen, c = &quot;18 in&quot;</translation>
    </message>
    <message>
        <source>cannot read {} ({}). {}</source>
        <translation>{} ist nicht lesbar ({}). {}</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a date or a time</source>
        <translation>ein Datum oder eine Uhrzeit</translation>
    </message>
    <message>
        <source>{} is {}. Allowed: {}</source>
        <translation>{} ist {}. Erlaubt: {}</translation>
    </message>
    <message>
        <source>a table, such as [{}]</source>
        <translation>eine Tabelle, z. B. [{}]</translation>
    </message>
    <message>
        <source>{} is missing from {}</source>
        <translation>{} fehlt in {}</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>a list of tables, each headed [[{}]]</source>
        <translation>eine Liste von Tabellen, jede mit der Überschrift [[{}]]</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>eine Liste von Zahlen</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>eine endliche Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>the formula ends too soon. Allowed: a number or a name there</source>
        <translation>die Formel endet zu früh. Erlaubt: dort eine Zahl oder ein Name</translation>
    </message>
    <message>
        <source>a bracket is not closed</source>
        <translation>eine Klammer ist nicht geschlossen</translation>
    </message>
    <message>
        <source>a choice is not whole. Allowed: a ? b : c</source>
        <translation>eine Fallunterscheidung ist unvollständig. Erlaubt: a ? b : c</translation>
    </message>
    <message>
        <source>{} has too many arguments</source>
        <translation>{} hat zu viele Argumente</translation>
    </message>
    <message>
        <source>{} has too few arguments</source>
        <translation>{} hat zu wenige Argumente</translation>
    </message>
    <message>
        <source>an operator is missing before {}. Allowed: * for a product, and a unit only where it touches its number</source>
        <translation>vor {} fehlt ein Operator. Erlaubt: * für ein Produkt, und eine Einheit nur direkt an ihrer Zahl</translation>
    </message>
    <message>
        <source>the formula cannot be read</source>
        <translation>die Formel ist nicht lesbar</translation>
    </message>
    <message>
        <source>{} cannot stand there</source>
        <translation>{} darf dort nicht stehen</translation>
    </message>
    <message>
        <source>{} is not a known unit. Allowed: a unit such as mm or deg, or * before a name</source>
        <translation>{} ist keine bekannte Einheit. Erlaubt: eine Einheit wie mm oder deg, oder * vor einem Namen</translation>
    </message>
    <message>
        <source>{} is too large or too small for a number</source>
        <translation>{} ist zu groß oder zu klein für eine Zahl</translation>
    </message>
    <message>
        <source>{} has no meaning in a formula. Allowed: + - * / ^ &lt; &lt;= &gt; &gt;= &amp;&amp; || ? : and brackets</source>
        <translation>{} hat in einer Formel keine Bedeutung. Erlaubt: + - * / ^ &lt; &lt;= &gt; &gt;= &amp;&amp; || ? : und Klammern</translation>
    </message>
    <message>
        <source>formulas go in a circle, where each uses the next: {}, {}. Allowed: none that depends on itself</source>
        <translation>Formeln bilden einen Kreis, in dem jede die nächste verwendet: {}, {}. Erlaubt: keine, die von sich selbst abhängt</translation>
    </message>
    <message>
        <source>at column {}, {}</source>
        <translation>bei Zeichen {}: {}</translation>
    </message>
    <message>
        <source>the formula is empty</source>
        <translation>die Formel ist leer</translation>
    </message>
    <message>
        <source>the formula is too long. Allowed: {} characters</source>
        <translation>die Formel ist zu lang. Erlaubt: {} Zeichen</translation>
    </message>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>{} is a function. Allowed: {}(…)</source>
        <translation>{} ist eine Funktion. Erlaubt: {}(…)</translation>
    </message>
    <message>
        <source>the name is too long. Allowed: {} characters</source>
        <translation>der Name ist zu lang. Erlaubt: {} Zeichen</translation>
    </message>
    <message>
        <source>brackets are nested too deeply. Allowed: {} levels</source>
        <translation>die Klammern sind zu tief verschachtelt. Erlaubt: {} Ebenen</translation>
    </message>
    <message>
        <source>a comma parts only a function&apos;s arguments. Write a decimal point</source>
        <translation>ein Komma trennt nur die Argumente einer Funktion. Schreiben Sie einen Dezimalpunkt</translation>
    </message>
    <message>
        <source>{} is unknown; did you mean {}? Allowed: {}</source>
        <translation>{} ist unbekannt; meinten Sie {}? Erlaubt: {}</translation>
    </message>
    <message>
        <source>{} is unknown. Allowed: {}</source>
        <translation>{} ist unbekannt. Erlaubt: {}</translation>
    </message>
    <message>
        <source>{} is not a name. Allowed: up to {} letters, digits and _, starting with a letter</source>
        <translation>{} ist kein Name. Erlaubt: bis zu {} Buchstaben, Ziffern und _, mit einem Buchstaben am Anfang</translation>
    </message>
    <message>
        <source>{} is a word of the formulas&apos; own. Allowed: another name</source>
        <translation>{} ist in Formeln ein reserviertes Wort. Erlaubt: ein anderer Name</translation>
    </message>
    <message>
        <source>the work ended for an unknown reason</source>
        <translation>die Arbeit endete aus unbekanntem Grund</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Drehimpuls</translation>
    </message>
    <message>
        <source>{} is not a number, so it has no range. Allowed: in a sweep, a list of {}</source>
        <translation>{} ist keine Zahl und hat daher keinen Bereich. Erlaubt: in einer Messreihe eine Liste aus {}</translation>
    </message>
    <message>
        <source>vary {} has no values. Allowed: {}</source>
        <translation>vary {} hat keine Werte. Erlaubt: {}</translation>
    </message>
    <message>
        <source>{} from {} to {}: the range is empty. Allowed: a start below the end</source>
        <translation>{} von {} bis {}: Der Bereich ist leer. Erlaubt: ein Anfang unter dem Ende</translation>
    </message>
    <message>
        <source>{} from {} to {}: the range is reversed. Allowed: a start below the end</source>
        <translation>{} von {} bis {}: Der Bereich ist umgekehrt. Erlaubt: ein Anfang unter dem Ende</translation>
    </message>
    <message>
        <source>{} is varied twice. Allowed: each parameter once</source>
        <translation>{} wird doppelt variiert. Erlaubt: jeder Parameter einmal</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>the {} {} has no name of its own. Allowed: each name once</source>
        <translation>{} {} hat keinen eigenen Namen. Erlaubt: jeder Name einmal</translation>
    </message>
    <message>
        <source>no parameter is a number. Allowed: one or more</source>
        <translation>kein Parameter ist eine Zahl. Erlaubt: mindestens einer</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>the slider of {} runs from {} to {}. Allowed: a start below the end, and above 0 if it is logarithmic</source>
        <translation>der Regler von {} reicht von {} bis {}. Erlaubt: ein Anfang unter dem Ende, bei logarithmischer Teilung über 0</translation>
    </message>
    <message>
        <source>{} cannot be the duration or the time step. Allowed: one of each, as a time</source>
        <translation>{} kann nicht die Dauer oder der Zeitschritt sein. Erlaubt: beides je einmal, als Zeit</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>the chart {} has no single unit. Allowed: one or more channels of one unit</source>
        <translation>das Diagramm {} hat keine gemeinsame Einheit. Erlaubt: ein oder mehrere Kanäle derselben Einheit</translation>
    </message>
    <message>
        <source>a trail follows {}. Allowed: a channel that is a length</source>
        <translation>eine Spur folgt {}. Erlaubt: ein Kanal, der eine Länge ist</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>projection</source>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>there is no projection. Allowed: one or more</source>
        <translation>es gibt keine Projektion. Erlaubt: mindestens eine</translation>
    </message>
    <message>
        <source>the description of {}: {}</source>
        <translation>Beschreibung von {}: {}</translation>
    </message>
    <message>
        <source>the drag of {}: {}</source>
        <translation>Eingriff an {}: {}</translation>
    </message>
    <message>
        <source>stiffness = {}. Allowed: a number above 0 N/m</source>
        <translation>stiffness = {}. Erlaubt: eine Zahl über 0 N/m</translation>
    </message>
    <message>
        <source>it has no samples. Allowed: one or more of [t, x, y, z]</source>
        <translation>es gibt keine Stützpunkte. Erlaubt: mindestens ein [t, x, y, z]</translation>
    </message>
    <message>
        <source>sample {} has time {}. Allowed: rising times, from 0 s on</source>
        <translation>Stützpunkt {} hat die Zeit {}. Erlaubt: steigende Zeiten ab 0 s</translation>
    </message>
    <message>
        <source>sample {} is not at a finite position</source>
        <translation>Stützpunkt {} hat keine endliche Position</translation>
    </message>
    <message>
        <source>Nothing here can be grabbed while it runs.</source>
        <translation>Hier lässt sich während des Laufs nichts greifen.</translation>
    </message>
    <message>
        <source>{} = {}: {}. Allowed: {}</source>
        <translation>{} = {}: {}. Erlaubt: {}</translation>
    </message>
    <message>
        <source>it is not a whole number</source>
        <translation>das ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>it is out of range</source>
        <translation>das liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>there is no such choice</source>
        <translation>diese Option gibt es nicht</translation>
    </message>
    <message>
        <source>it is the wrong kind of value</source>
        <translation>das ist die falsche Art von Wert</translation>
    </message>
    <message>
        <source>from {} to {}</source>
        <translation>von {} bis {}</translation>
    </message>
    <message>
        <source>above {}</source>
        <translation>über {}</translation>
    </message>
    <message>
        <source>of at least {}</source>
        <translation>ab {}</translation>
    </message>
    <message>
        <source>below {}</source>
        <translation>unter {}</translation>
    </message>
    <message>
        <source>up to {}</source>
        <translation>bis {}</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>any whole number</source>
        <translation>eine beliebige ganze Zahl</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>eine beliebige Zahl</translation>
    </message>
    <message>
        <source>a whole number {}</source>
        <translation>eine ganze Zahl {}</translation>
    </message>
    <message>
        <source>a number {}</source>
        <translation>eine Zahl {}</translation>
    </message>
    <message>
        <source>{}, or auto</source>
        <translation>{} oder auto</translation>
    </message>
    <message>
        <source>it is not a boolean</source>
        <translation>das ist kein Wahrheitswert</translation>
    </message>
    <message>
        <source>{} (a bare angle is in radians; add deg for degrees)</source>
        <translation>{} (ein Winkel ohne Einheit gilt im Bogenmaß; für Grad deg anhängen)</translation>
    </message>
    <message>
        <source>it does not come to a finite number</source>
        <translation>das ergibt keine endliche Zahl</translation>
    </message>
    <message>
        <source>it comes to {}, and {}</source>
        <translation>es ergibt sich {}, und {}</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Kinetic energy.</source>
        <translation>Kinetische Energie.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravitation</translation>
    </message>
    <message>
        <source>Gravity energy</source>
        <translation>Lageenergie</translation>
    </message>
    <message>
        <source>Potential energy of gravity.</source>
        <translation>Potenzielle Energie im Schwerefeld.</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastisch</translation>
    </message>
    <message>
        <source>Elastic energy</source>
        <translation>Spannenergie</translation>
    </message>
    <message>
        <source>Energy stored in springs.</source>
        <translation>In Federn gespeicherte Energie.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Gesamtenergie</translation>
    </message>
    <message>
        <source>The sum of kinetic, gravity and elastic energy.</source>
        <translation>Die Summe aus kinetischer Energie, Lage- und Spannenergie.</translation>
    </message>
    <message>
        <source>Work in</source>
        <translation>Zugeführt</translation>
    </message>
    <message>
        <source>Work input</source>
        <translation>Zugeführte Arbeit</translation>
    </message>
    <message>
        <source>Work done so far by pushes and drags.</source>
        <translation>Bisher durch Schub und Eingriffe verrichtete Arbeit.</translation>
    </message>
    <message>
        <source>Dissipated</source>
        <translation>Dissipiert</translation>
    </message>
    <message>
        <source>Dissipated energy</source>
        <translation>Dissipierte Energie</translation>
    </message>
    <message>
        <source>Energy lost so far to damping, drag and impacts.</source>
        <translation>Bisher durch Dämpfung, Luftwiderstand und Stöße verlorene Energie.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Residual energy</source>
        <translation>Energieresiduum</translation>
    </message>
    <message>
        <source>Energy that the solver has gained or lost; ideally 0.</source>
        <translation>Energie, die der Löser gewonnen oder verloren hat; im Idealfall 0.</translation>
    </message>
    <message>
        <source>the drag of {}: there is no such point. Allowed: {} points, from {} to {}</source>
        <translation>Eingriff an {}: Diesen Punkt gibt es nicht. Erlaubt: {} Punkte, von {} bis {}</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>Energiefehler</translation>
    </message>
    <message>
        <source>The largest energy residual, as a part of the most energy that was in play.</source>
        <translation>Das größte Energieresiduum, als Anteil der größten beteiligten Energie.</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergiert</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Energy change</source>
        <translation>Energieänderung</translation>
    </message>
    <message>
        <source>{} parameter</source>
        <translation>{}-Parameter</translation>
    </message>
    <message>
        <source>{} channel</source>
        <translation>{}-Kanal</translation>
    </message>
    <message>
        <source>{} result</source>
        <translation>{}-Ergebnis</translation>
    </message>
    <message>
        <source>{} preset</source>
        <translation>{}-Vorlage</translation>
    </message>
    <message>
        <source>{} chart</source>
        <translation>{}-Diagramm</translation>
    </message>
    <message>
        <source>numbers, and the names of numeric parameters and variables</source>
        <translation>Zahlen sowie die Namen numerischer Parameter und Variablen</translation>
    </message>
    <message>
        <source>{} = {}: {}</source>
        <translation>{} = {}: {}</translation>
    </message>
    <message>
        <source>{} is auto, which is known only once the run starts. Allowed: a number there</source>
        <translation>{} ist auto und steht erst beim Start des Laufs fest. Erlaubt: dort eine Zahl</translation>
    </message>
    <message>
        <source>no step was short enough to meet the tolerance</source>
        <translation>kein Schritt war kurz genug, um die Toleranz einzuhalten</translation>
    </message>
    <message>
        <source>its numbers overflowed</source>
        <translation>es gab einen Zahlenüberlauf</translation>
    </message>
    <message>
        <source>the motion is so fast that following it would take too many steps</source>
        <translation>die Bewegung ist so schnell, dass zu viele Schritte nötig wären</translation>
    </message>
    <message>
        <source>events kept following each other with next to no time between</source>
        <translation>Ereignisse folgten immer wieder fast ohne Abstand aufeinander</translation>
    </message>
    <message>
        <source>{} = {} over {} takes {} steps. Allowed: at most 10^10 steps; use a longer {} or a shorter {}</source>
        <translation>{} = {} über {} braucht {} Schritte. Erlaubt: höchstens 10^10 Schritte; vergrößern Sie {} oder verkürzen Sie {}</translation>
    </message>
    <message>
        <source>unused parameter</source>
        <translation>ungenutzter Parameter</translation>
    </message>
    <message>
        <source>{} has no effect while {} is {}, which chooses its own steps. Change {} instead, or set {} to {} or {}.</source>
        <translation>{} wirkt nicht, solange {} auf {} steht, denn dabei werden die Schritte selbst gewählt. Ändern Sie stattdessen {} oder stellen Sie {} auf {} oder {}.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Runge-Kutta 4</source>
        <translation>Runge-Kutta 4</translation>
    </message>
    <message>
        <source>Symplectic Euler</source>
        <translation>Symplektischer Euler</translation>
    </message>
    <message>
        <source>Automatic chooses its steps to meet the tolerance. The other two take fixed steps, to show what a solver does to the energy.</source>
        <translation>„Automatisch“ wählt die Schritte passend zur Toleranz. Die beiden anderen nehmen feste Schritte und zeigen so, was ein Löser mit der Energie macht.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>The error allowed in each step of the automatic method, both relative and absolute.</source>
        <translation>Der erlaubte Fehler je Schritt des automatischen Verfahrens, relativ wie absolut.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>The step of Runge-Kutta 4 and symplectic Euler. The automatic method ignores it.</source>
        <translation>Die Schrittweite von Runge-Kutta 4 und symplektischem Euler. Das automatische Verfahren ignoriert sie.</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>its keys do not place it. Allowed: at, with or without from; or from, distance and angle; or two of from and two of distance</source>
        <translation>die Schlüssel legen die Position nicht fest. Erlaubt: at, mit oder ohne from; oder from, distance und angle; oder je zwei Werte für from und distance</translation>
    </message>
    <message>
        <source>its shake is not whole. Allowed: an amplitude and a frequency, on a point that is not fixed</source>
        <translation>das Rütteln ist unvollständig angegeben. Erlaubt: eine Amplitude und eine Frequenz, an einem Punkt, der nicht fest ist</translation>
    </message>
    <message>
        <source>part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>it brings the pairs that may collide to {}. Allowed: up to {}</source>
        <translation>damit können {} Paare kollidieren. Erlaubt: bis zu {}</translation>
    </message>
    <message>
        <source>it is fixed, but {} is shaken. Allowed: one or the other</source>
        <translation>ist fest, aber {} wird gerüttelt. Erlaubt: nur eines von beiden</translation>
    </message>
    <message>
        <source>Of the {} {}.</source>
        <translation>Für {} {}.</translation>
    </message>
    <message>
        <source>Of all that moves, about the origin.</source>
        <translation>Von allem, was sich bewegt, um den Ursprung.</translation>
    </message>
    <message>
        <source>variables, parameters, and a point&apos;s x and y at the start</source>
        <translation>Variablen, Parameter sowie x und y eines Punkts beim Start</translation>
    </message>
    <message>
        <source>time, channels, parameters and variables</source>
        <translation>Zeit, Kanäle, Parameter und Variablen</translation>
    </message>
    <message>
        <source>time, positions, angles, velocities, parameters and variables</source>
        <translation>Zeit, Positionen, Winkel, Geschwindigkeiten, Parameter und Variablen</translation>
    </message>
    <message>
        <source>it is not one comparison. Allowed: two formulas with &lt; or &gt; between them</source>
        <translation>das ist nicht genau ein Vergleich. Erlaubt: zwei Formeln mit &lt; oder &gt; dazwischen</translation>
    </message>
    <message>
        <source>when = {}: {}</source>
        <translation>when = {}: {}</translation>
    </message>
    <message>
        <source>points are placed in a circle, each from the next: {}, {}. Allowed: none that depends on itself</source>
        <translation>Punkte verweisen im Kreis aufeinander, jeder auf den nächsten: {}, {}. Erlaubt: keiner, der von sich selbst abhängt</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>velocity x</source>
        <translation>Geschwindigkeit x</translation>
    </message>
    <message>
        <source>velocity y</source>
        <translation>Geschwindigkeit y</translation>
    </message>
    <message>
        <source>acceleration x</source>
        <translation>Beschleunigung x</translation>
    </message>
    <message>
        <source>acceleration y</source>
        <translation>Beschleunigung y</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>it waits for itself. Allowed: after an event that can come first</source>
        <translation>es wartet auf sich selbst. Erlaubt: after mit einem Ereignis, das vorher eintreten kann</translation>
    </message>
    <message>
        <source>it has no mass. Allowed: a mass above 0; or two fixed points; or an inertia, and a point that has a mass</source>
        <translation>die Masse fehlt. Erlaubt: eine Masse über 0; oder zwei feste Punkte; oder ein Trägheitsmoment und ein Punkt mit Masse</translation>
    </message>
    <message>
        <source>it has no extent, and so no inertia. Allowed: a radius, an inertia, or points that are apart</source>
        <translation>ohne Ausdehnung gibt es kein Trägheitsmoment. Erlaubt: ein Radius, ein Trägheitsmoment oder getrennte Punkte</translation>
    </message>
    <message>
        <source>it moves, but has no mass and is on no body. Allowed: a mass, a body, or fixed = true</source>
        <translation>er ist beweglich, hat aber keine Masse und liegt auf keinem Körper. Erlaubt: eine Masse, ein Körper oder fixed = true</translation>
    </message>
    <message>
        <source>its distances, {} and {}, do not meet. Allowed: a sum of at least {}, which is how far {} is from {}, and a difference of at most that</source>
        <translation>die Abstände {0} und {1} ergeben keinen Schnittpunkt. Erlaubt: eine Summe von mindestens {2}, dem Abstand zwischen {3} und {4}, und eine höchstens ebenso große Differenz</translation>
    </message>
    <message>
        <source>one</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>a list of {}</source>
        <translation>eine Liste mit {} Werten</translation>
    </message>
    <message>
        <source>{} is not a name. Allowed: up to 48 letters, digits and _, starting with a letter</source>
        <translation>{} ist kein Name. Erlaubt: bis zu 48 Buchstaben, Ziffern und _, mit einem Buchstaben am Anfang</translation>
    </message>
    <message>
        <source>{} is taken. Allowed: a name of its own</source>
        <translation>{} ist vergeben. Erlaubt: ein eigener Name</translation>
    </message>
    <message>
        <source>body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>body or point</source>
        <translation>Körper oder Punkt</translation>
    </message>
    <message>
        <source>{} has {} values. Allowed: {}</source>
        <translation>{} hat {} Werte. Erlaubt: {}</translation>
    </message>
    <message>
        <source>it is no switch. Allowed: true or false</source>
        <translation>das ist kein Schalterwert. Erlaubt: true oder false</translation>
    </message>
    <message>
        <source>it has no {}. Allowed: {}</source>
        <translation>die Angabe {} fehlt. Erlaubt: {}</translation>
    </message>
    <message>
        <source>{}, or #rrggbb</source>
        <translation>{} oder #rrggbb</translation>
    </message>
    <message>
        <source>color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Measured from</source>
        <translation>Gemessen ab</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Start velocity</source>
        <translation>Startgeschw.</translation>
    </message>
    <message>
        <source>Shake by</source>
        <translation>Rütteln um</translation>
    </message>
    <message>
        <source>Shake frequency</source>
        <translation>Rüttelfrequenz</translation>
    </message>
    <message>
        <source>Shake phase</source>
        <translation>Rüttelphase</translation>
    </message>
    <message>
        <source>Leaves a trail</source>
        <translation>Zieht eine Spur</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Only after</source>
        <translation>Erst nach</translation>
    </message>
    <message>
        <source>Ends the run</source>
        <translation>Beendet den Lauf</translation>
    </message>
    <message>
        <source>the {} {}: {}</source>
        <translation>{} {}: {}</translation>
    </message>
    <message>
        <source>a size of up to 1e30</source>
        <translation>ein Betrag bis 1e30</translation>
    </message>
    <message>
        <source>no number</source>
        <translation>keine Zahl</translation>
    </message>
    <message>
        <source>{} = {}, which comes to {}. Allowed: {}</source>
        <translation>{} = {}, das ergibt {}. Erlaubt: {}</translation>
    </message>
    <message>
        <source>{} = {}. Allowed: {}</source>
        <translation>{} = {}. Erlaubt: {}</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Start spin</source>
        <translation>Startdrehrate</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>Trägheitsmoment</translation>
    </message>
    <message>
        <source>Center of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>spin</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>{} and {} overlap by {} at the start. Allowed: at most touching</source>
        <translation>{} und {} überlappen beim Start um {}. Erlaubt: höchstens Berührung</translation>
    </message>
    <message>
        <source>Contact force</source>
        <translation>Kontaktkraft</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>its limits are {} and {}. Allowed: a low and a high one with 0 between them, since they count from the start</source>
        <translation>die Anschläge liegen bei {} und {}. Erlaubt: ein unterer und ein oberer mit 0 dazwischen, da sie ab dem Start zählen</translation>
    </message>
    <message>
        <source>Pin force</source>
        <translation>Bolzenkraft</translation>
    </message>
    <message>
        <source>its bodies share no point. Allowed: two bodies with a point in common, or one body</source>
        <translation>die Körper haben keinen gemeinsamen Punkt. Erlaubt: zwei Körper mit gemeinsamem Punkt oder ein Körper</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Motordrehrate</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Drehmoment</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>Rest angle</source>
        <translation>Ruhewinkel</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Friction torque</source>
        <translation>Reibmoment</translation>
    </message>
    <message>
        <source>Friction radius</source>
        <translation>Reibradius</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Anschläge</translation>
    </message>
    <message>
        <source>static_friction = {}. Allowed: at least its friction, {}</source>
        <translation>static_friction = {}. Erlaubt: mindestens die Gleitreibung, {}</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>Haftreibung</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Acts since</source>
        <translation>Wirkt ab</translation>
    </message>
    <message>
        <source>Acts until</source>
        <translation>Wirkt bis</translation>
    </message>
    <message>
        <source>it has no length. Allowed: two points that are apart</source>
        <translation>die Länge ist null. Erlaubt: zwei getrennte Punkte</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>Stange</translation>
    </message>
    <message>
        <source>length = {}, which is shorter than it is drawn. Allowed: at least {}</source>
        <translation>length = {}, das ist kürzer als gezeichnet. Erlaubt: mindestens {}</translation>
    </message>
    <message>
        <source>it has no length. Allowed: points that are apart, or a length</source>
        <translation>die Länge ist null. Erlaubt: getrennte Punkte oder eine Länge</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Applied force</source>
        <translation>Äußere Kraft</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Ruhelänge</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>Zugkraft</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>its line runs through {} and {}. Allowed: two fixed points, or two on one body</source>
        <translation>die Gerade läuft durch {} und {}. Erlaubt: zwei feste Punkte oder zwei auf einem Körper</translation>
    </message>
    <message>
        <source>its line has no direction. Allowed: two points that are apart</source>
        <translation>die Gerade hat keine Richtung. Erlaubt: zwei getrennte Punkte</translation>
    </message>
    <message>
        <source>{} starts {} off its line. Allowed: a point on the line through {} and {}</source>
        <translation>{} startet {} neben der Geraden. Erlaubt: ein Punkt auf der Geraden durch {} und {}</translation>
    </message>
    <message>
        <source>Track force</source>
        <translation>Führungskraft</translation>
    </message>
    <message>
        <source>track</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>the formula of a force or a torque has no value</source>
        <translation>die Formel einer Kraft oder eines Drehmoments hat keinen Wert</translation>
    </message>
    <message>
        <source>its motor drives a structure that cannot move so. Allowed: a speed of 0, or a machine that is free to turn there</source>
        <translation>der Motor treibt einen Aufbau an, der sich so nicht bewegen kann. Erlaubt: die Drehrate 0 oder eine Maschine, die dort frei drehbar ist</translation>
    </message>
    <message>
        <source>its start velocity contradicts the joints, or another that is given. Allowed: one that they permit, or none, which lets it follow</source>
        <translation>die Startgeschwindigkeit widerspricht den Gelenken oder einer anderen Vorgabe. Erlaubt: eine, die dazu passt, oder keine, dann ergibt sie sich von selbst</translation>
    </message>
    <message>
        <source>its shake moves a structure that cannot follow. Allowed: a machine that gives way</source>
        <translation>das Rütteln bewegt einen Aufbau, der nicht folgen kann. Erlaubt: eine Maschine, die nachgibt</translation>
    </message>
    <message>
        <source>not dragged</source>
        <translation>ohne Eingriff</translation>
    </message>
    <message>
        <source>dragged</source>
        <translation>mit Eingriff</translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation>{} {}</translation>
    </message>
    <message>
        <source>{} more</source>
        <translation>{} weitere</translation>
    </message>
    <message>
        <source>the {} has no drawing. Allowed: the trebuchet, or a mechanism</source>
        <translation>das Szenario {} hat keine Zeichnung. Erlaubt: das Trebuchet oder ein Mechanismus</translation>
    </message>
    <message>
        <source>{}{} has no value. Allowed: NAME=VALUE</source>
        <translation>{}{} hat keinen Wert. Erlaubt: NAME=WERT</translation>
    </message>
    <message>
        <source>--set </source>
        <translation>--set </translation>
    </message>
    <message>
        <source>{} = {}</source>
        <translation>{} = {}</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} bis {}</translation>
    </message>
    <message>
        <source>the experiment is too extreme to compute with. Allowed: values nearer the defaults</source>
        <translation>das Experiment ist zu extrem für die Berechnung. Erlaubt: Werte näher an den Standardwerten</translation>
    </message>
    <message>
        <source>{}: too extreme to compute with, as the numbers overflow. Allowed: nearer the usual {}</source>
        <translation>{}: zu extrem für die Berechnung, die Zahlen laufen über. Erlaubt: näher am üblichen Bereich {}</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, sowie </translation>
    </message>
    <message>
        <source>about {} h left</source>
        <translation>noch etwa {} h</translation>
    </message>
    <message>
        <source>about {} min left</source>
        <translation>noch etwa {} min</translation>
    </message>
    <message>
        <source>about {} s left</source>
        <translation>noch etwa {} s</translation>
    </message>
    <message>
        <source>a shorter duration would take less time</source>
        <translation>mit kürzerer Dauer ginge es schneller</translation>
    </message>
    <message>
        <source>the energy grew without bound</source>
        <translation>die Energie wuchs unbegrenzt</translation>
    </message>
    <message>
        <source>a shorter {}</source>
        <translation>einen kleineren Wert für {}</translation>
    </message>
    <message>
        <source>finer settings of the solver</source>
        <translation>feinere Einstellungen des Lösers</translation>
    </message>
    <message>
        <source>The solver diverged after {}: {}. Try {}, or less extreme values.</source>
        <translation>Der Löser ist nach {} divergiert: {}. Versuchen Sie {} oder weniger extreme Werte.</translation>
    </message>
    <message>
        <source>energy drift</source>
        <translation>Energiedrift</translation>
    </message>
    <message>
        <source>The solver gained or lost {} of the energy. A shorter time step or a finer tolerance gives a truer answer.</source>
        <translation>Der Löser hat {} der Energie gewonnen oder verloren. Ein kürzerer Zeitschritt oder eine feinere Toleranz liefert ein genaueres Ergebnis.</translation>
    </message>
    <message>
        <source>Wheel {}</source>
        <translation>Rad {}</translation>
    </message>
    <message>
        <source>Wheel {}: {}</source>
        <translation>Rad {}: {}</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Of this wheel&apos;s axle, from the vertical. Wheels count from 1 at the bottom.</source>
        <translation>Der Achse dieses Rads gegen die Senkrechte. Die Räder zählen von unten ab 1.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>About its axle, counterclockwise from the top.</source>
        <translation>Um die eigene Achse, von oben gesehen gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Top x</source>
        <translation>Spitze x</translation>
    </message>
    <message>
        <source>Of its axle&apos;s upper end, along the push.</source>
        <translation>Des oberen Achsenendes, in Schubrichtung.</translation>
    </message>
    <message>
        <source>Top y</source>
        <translation>Spitze y</translation>
    </message>
    <message>
        <source>Of its axle&apos;s upper end, across the push.</source>
        <translation>Des oberen Achsenendes, quer zum Schub.</translation>
    </message>
    <message>
        <source>Angular momentum along x</source>
        <translation>Drehimpuls in x</translation>
    </message>
    <message>
        <source>About its own center.</source>
        <translation>Um den eigenen Mittelpunkt.</translation>
    </message>
    <message>
        <source>Angular momentum along y</source>
        <translation>Drehimpuls in y</translation>
    </message>
    <message>
        <source>Angular momentum along z</source>
        <translation>Drehimpuls in z</translation>
    </message>
    <message>
        <source>Along {}</source>
        <translation>In {}</translation>
    </message>
    <message>
        <source>Angular momentum along {}</source>
        <translation>Drehimpuls in {}</translation>
    </message>
    <message>
        <source>The {} component of the angular momentum about the foot.</source>
        <translation>Die {}-Komponente des Drehimpulses um den Fußpunkt.</translation>
    </message>
    <message>
        <source>Theory {}</source>
        <translation>Theorie {}</translation>
    </message>
    <message>
        <source>Where the tower&apos;s top is, along the push.</source>
        <translation>Die Lage der Turmspitze in Schubrichtung.</translation>
    </message>
    <message>
        <source>Where the tower&apos;s top is, across the push.</source>
        <translation>Die Lage der Turmspitze quer zum Schub.</translation>
    </message>
    <message>
        <source>Top height</source>
        <translation>Höhe der Spitze</translation>
    </message>
    <message>
        <source>The height of the top axle&apos;s upper end.</source>
        <translation>Die Höhe des oberen Endes der obersten Achse.</translation>
    </message>
    <message>
        <source>The size of the whole tower&apos;s angular momentum about its foot.</source>
        <translation>Der Betrag des Drehimpulses des ganzen Turms um seinen Fußpunkt.</translation>
    </message>
    <message>
        <source>Greatest tilt</source>
        <translation>Größte Neigung</translation>
    </message>
    <message>
        <source>Of the axle that leans the most, from the vertical.</source>
        <translation>Der am stärksten geneigten Achse gegen die Senkrechte.</translation>
    </message>
    <message>
        <source>Critical spin</source>
        <translation>Krit. Drehrate</translation>
    </message>
    <message>
        <source>The spin rate above which a small lean of rigid wheels stays small. A little below it, the tower buckles and climbs back. With unequal spins it is the fastest wheel&apos;s.</source>
        <translation>Die Drehrate, oberhalb derer eine kleine Neigung starrer Räder klein bleibt. Knapp darunter knickt der Turm ein und richtet sich wieder auf. Bei ungleichen Drehraten gilt sie für das schnellste Rad.</translation>
    </message>
    <message>
        <source>Critical spin rate</source>
        <translation>Kritische Drehrate</translation>
    </message>
    <message>
        <source>Lowest top</source>
        <translation>Tiefststand</translation>
    </message>
    <message>
        <source>The least height of the top, over all steps.</source>
        <translation>Die kleinste Höhe der Spitze über alle Schritte.</translation>
    </message>
    <message>
        <source>Wobble</source>
        <translation>Schwanken</translation>
    </message>
    <message>
        <source>The standard deviation of the top&apos;s height over all steps, as a part of the tower&apos;s height.</source>
        <translation>Die Standardabweichung der Höhe der Spitze über alle Schritte, als Anteil der Turmhöhe.</translation>
    </message>
    <message>
        <source>The farthest that any axle leans from the vertical.</source>
        <translation>Die größte Neigung, die eine Achse gegen die Senkrechte erreicht.</translation>
    </message>
    <message>
        <source>Three wheels</source>
        <translation>Drei Räder</translation>
    </message>
    <message>
        <source>Pushed at 1 s, the tower sways and circles instead of falling.</source>
        <translation>Bei 1 s angeschoben, schwankt und kreist der Turm, statt zu fallen.</translation>
    </message>
    <message>
        <source>One precessing top</source>
        <translation>Ein präzedierender Kreisel</translation>
    </message>
    <message>
        <source>The top moves across the push, then circles slowly with small fast loops.</source>
        <translation>Der Kreisel weicht quer zum Schub aus und kreist dann langsam, mit kleinen schnellen Schleifen.</translation>
    </message>
    <message>
        <source>Two alike</source>
        <translation>Zwei gleichsinnig</translation>
    </message>
    <message>
        <source>Both wheels turn the same way, and precess together like one tall top.</source>
        <translation>Beide Räder drehen gleichsinnig und präzedieren gemeinsam wie ein hoher Kreisel.</translation>
    </message>
    <message>
        <source>Two opposed</source>
        <translation>Zwei gegensinnig</translation>
    </message>
    <message>
        <source>The angular momentum starts at zero, yet the tower stands.</source>
        <translation>Der Drehimpuls ist anfangs null, und doch steht der Turm.</translation>
    </message>
    <message>
        <source>Two opposed, rigid</source>
        <translation>Zwei gegensinnig, starr</translation>
    </message>
    <message>
        <source>With no springs to bend they still stand: each wheel tilts by itself.</source>
        <translation>Auch ohne nachgiebige Federn stehen sie: Jedes Rad neigt sich für sich.</translation>
    </message>
    <message>
        <source>Two opposed, on one shaft</source>
        <translation>Zwei gegensinnig, eine Welle</translation>
    </message>
    <message>
        <source>Without the joint their angular momenta cancel, and they fall like a stick.</source>
        <translation>Ohne das Gelenk heben sich ihre Drehimpulse auf, und sie fallen wie ein Stock.</translation>
    </message>
    <message>
        <source>Tapered</source>
        <translation>Verjüngt</translation>
    </message>
    <message>
        <source>A wide wheel below carries more, so the tower stands at a slower spin.</source>
        <translation>Ein breites Rad unten trägt mehr, daher steht der Turm bei kleinerer Drehrate.</translation>
    </message>
    <message>
        <source>Seven alike</source>
        <translation>Sieben gleichsinnig</translation>
    </message>
    <message>
        <source>Below its critical spin, the tower buckles, and then climbs back up.</source>
        <translation>Unter der kritischen Drehrate knickt der Turm ein und richtet sich dann wieder auf.</translation>
    </message>
    <message>
        <source>Seven alternating</source>
        <translation>Sieben abwechselnd</translation>
    </message>
    <message>
        <source>Just below its critical spin, it sways far less than seven alike.</source>
        <translation>Knapp unter der kritischen Drehrate schwankt er viel weniger als sieben gleichsinnige Räder.</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Zu langsam</translation>
    </message>
    <message>
        <source>With too little spin, the tower folds and falls through the floor.</source>
        <translation>Bei zu kleiner Drehrate klappt der Turm zusammen und fällt durch den Boden.</translation>
    </message>
    <message>
        <source>Tilt of each wheel</source>
        <translation>Neigung jedes Rads</translation>
    </message>
    <message>
        <source>Top position</source>
        <translation>Lage der Spitze</translation>
    </message>
    <message>
        <source>Gyrotower</source>
        <translation>Kreiselturm</translation>
    </message>
    <message>
        <source>A tower of spinning wheels that stays upright when pushed, if they spin fast enough.</source>
        <translation>Ein Turm aus rotierenden Rädern, der trotz Schub aufrecht bleibt, wenn sie schnell genug drehen.</translation>
    </message>
    <message>
        <source>Push starts</source>
        <translation>Schub beginnt</translation>
    </message>
    <message>
        <source>Push stops</source>
        <translation>Schub endet</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Single wheels</source>
        <translation>Einzelne Räder</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>{} = {}: there is no such wheel. Allowed: a whole number from 1 to {}, which is {}</source>
        <translation>{} = {}: Dieses Rad gibt es nicht. Erlaubt: eine ganze Zahl von 1 bis {}, also bis {}</translation>
    </message>
    <message>
        <source>below critical spin</source>
        <translation>unter kritischer Drehrate</translation>
    </message>
    <message>
        <source>The wheels spin at {}, below the critical {}, so a small lean grows. A little below that rate the tower only buckles and climbs back; far below, it falls. Here its top sank by up to {}.</source>
        <translation>Die Räder drehen mit {}, unter den kritischen {}, daher wächst eine kleine Neigung an. Knapp unter dieser Drehrate knickt der Turm nur ein und richtet sich wieder auf; weit darunter fällt er. Hier sank seine Spitze um bis zu {}.</translation>
    </message>
    <message>
        <source>No spin rate holds this tower up, since a part that tilts by itself has no angular momentum. Its top sank by up to {}.</source>
        <translation>Keine Drehrate hält diesen Turm aufrecht, da ein Teil, das sich für sich neigt, keinen Drehimpuls hat. Seine Spitze sank um bis zu {}.</translation>
    </message>
    <message>
        <source>below floor</source>
        <translation>unter dem Boden</translation>
    </message>
    <message>
        <source>The tower fell through the floor: nothing collides in this model.</source>
        <translation>Der Turm ist durch den Boden gefallen: In diesem Modell kollidiert nichts.</translation>
    </message>
    <message>
        <source>no push</source>
        <translation>kein Schub</translation>
    </message>
    <message>
        <source>There is no push, because it stops before it starts.</source>
        <translation>Es gibt keinen Schub, weil er endet, bevor er beginnt.</translation>
    </message>
    <message>
        <source>This wheel&apos;s own; auto follows the tower. Wheels count from 1 at the bottom.</source>
        <translation>Nur für dieses Rad; auto folgt dem Turm. Die Räder zählen von unten ab 1.</translation>
    </message>
    <message>
        <source>Rim mass</source>
        <translation>Kranzmasse</translation>
    </message>
    <message>
        <source>This wheel&apos;s own; auto follows the tower.</source>
        <translation>Nur für dieses Rad; auto folgt dem Turm.</translation>
    </message>
    <message>
        <source>Spin rate</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>This wheel&apos;s own, counterclockwise from above, whatever the pattern.</source>
        <translation>Nur für dieses Rad, von oben gesehen gegen den Uhrzeigersinn, unabhängig vom Drehsinn des Turms.</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Räder</translation>
    </message>
    <message>
        <source>How many gyroscopes stand on one another.</source>
        <translation>Wie viele Kreisel aufeinanderstehen.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Drehsinn</translation>
    </message>
    <message>
        <source>Spin pattern</source>
        <translation>Drehsinn der Räder</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Gleichsinnig</translation>
    </message>
    <message>
        <source>Whether each wheel turns against its neighbors, or all turn the same way.</source>
        <translation>Ob jedes Rad entgegen seinen Nachbarn dreht oder alle gleichsinnig.</translation>
    </message>
    <message>
        <source>How fast each wheel turns at the start. A negative rate reverses them all.</source>
        <translation>Wie schnell jedes Rad beim Start dreht. Ein negativer Wert kehrt alle um.</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Wheel model</source>
        <translation>Radmodell</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>Rigid wheels</source>
        <translation>Starre Räder</translation>
    </message>
    <message>
        <source>One shaft</source>
        <translation>Eine Welle</translation>
    </message>
    <message>
        <source>Masses and springs, as in the paper; solid wheels on ball joints; or solid wheels that spin freely on one straight shaft.</source>
        <translation>Massen und Federn wie im Fachartikel; starre Räder auf Kugelgelenken; oder starre Räder, die frei auf einer geraden Welle drehen.</translation>
    </message>
    <message>
        <source>The acceleration of free fall, along −z.</source>
        <translation>Die Fallbeschleunigung, in Richtung −z.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long the run lasts.</source>
        <translation>Wie lange der Lauf dauert.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Push force</source>
        <translation>Schubkraft</translation>
    </message>
    <message>
        <source>A steady push along +x, on the top of one axle.</source>
        <translation>Ein gleichbleibender Schub in Richtung +x, am oberen Ende einer Achse.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>When the push begins.</source>
        <translation>Wann der Schub beginnt.</translation>
    </message>
    <message>
        <source>Stops at</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>When the push ends.</source>
        <translation>Wann der Schub endet.</translation>
    </message>
    <message>
        <source>Wheel from top</source>
        <translation>Rad von oben</translation>
    </message>
    <message>
        <source>The wheel that is pushed, counted from the top; at most the number of wheels.</source>
        <translation>Das geschobene Rad, von oben gezählt; höchstens die Anzahl der Räder.</translation>
    </message>
    <message>
        <source>Each wheel</source>
        <translation>Jedes Rad</translation>
    </message>
    <message>
        <source>Of the rim. A wider wheel stands at a slower spin.</source>
        <translation>Des Radkranzes. Ein breiteres Rad steht bei kleinerer Drehrate.</translation>
    </message>
    <message>
        <source>Axle length</source>
        <translation>Achslänge</translation>
    </message>
    <message>
        <source>The height that each wheel adds to the tower.</source>
        <translation>Die Höhe, die jedes Rad zum Turm beiträgt.</translation>
    </message>
    <message>
        <source>Shared equally by the rim&apos;s points.</source>
        <translation>Gleichmäßig auf die Punkte des Kranzes verteilt.</translation>
    </message>
    <message>
        <source>Axle mass</source>
        <translation>Achsmasse</translation>
    </message>
    <message>
        <source>Shared equally by the axle&apos;s two ends.</source>
        <translation>Gleichmäßig auf beide Enden der Achse verteilt.</translation>
    </message>
    <message>
        <source>Rim points</source>
        <translation>Kranzpunkte</translation>
    </message>
    <message>
        <source>How many point masses make up a rim.</source>
        <translation>Aus wie vielen Punktmassen ein Kranz besteht.</translation>
    </message>
    <message>
        <source>Of each link; a joint between wheels has ten times as much. The automatic value grows with the spin, to keep the wheels nearly rigid.</source>
        <translation>Jeder Verbindung; ein Gelenk zwischen Rädern hat das Zehnfache. Der automatische Wert wächst mit der Drehrate, damit die Räder fast starr bleiben.</translation>
    </message>
    <message>
        <source>Of each link; a joint has ten times as much. It calms vibration, and does not brake the spin.</source>
        <translation>Jeder Verbindung; ein Gelenk hat das Zehnfache. Sie beruhigt Vibrationen, ohne die Drehung zu bremsen.</translation>
    </message>
    <message>
        <source>Of the symplectic Euler method. The automatic step is 0.0002 s, or less for a faster or stiffer tower.</source>
        <translation>Des symplektischen Euler-Verfahrens. Der automatische Schritt beträgt 0.0002 s, bei einem schnelleren oder steiferen Turm weniger.</translation>
    </message>
    <message>
        <source>The error allowed in each step of rigid wheels, both relative and absolute.</source>
        <translation>Der erlaubte Fehler je Schritt bei starren Rädern, relativ wie absolut.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewichtskraft</translation>
    </message>
    <message>
        <source>Foot force</source>
        <translation>Kraft am Fuß</translation>
    </message>
    <message>
        <source>Precession</source>
        <translation>Präzession</translation>
    </message>
    <message>
        <source>{} = {} and {} = {} make the automatic stiffness overflow. Allowed: lower values</source>
        <translation>{} = {} und {} = {} lassen die automatische Steifigkeit überlaufen. Erlaubt: kleinere Werte</translation>
    </message>
    <message>
        <source>{} = auto: with a stiffness of {}, these masses need more than 10^10 steps. Allowed: a lower {}, {} or {}, or a shorter {}</source>
        <translation>{} = auto: Bei einer Steifigkeit von {} brauchen diese Massen mehr als 10^10 Schritte. Erlaubt: ein kleinerer Wert für {}, {} oder {} oder für {}</translation>
    </message>
    <message>
        <source>{} = {} is too short for one step. Allowed: at least {}, which is {}</source>
        <translation>{} = {} ist zu kurz für einen Schritt. Erlaubt: mindestens {}, also {}</translation>
    </message>
    <message>
        <source>The error allowed in each step, as a part of the machine&apos;s size and speed.</source>
        <translation>Der erlaubte Fehler je Schritt, als Anteil von Größe und Tempo der Maschine.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Downward; a negative one pulls up.</source>
        <translation>Nach unten; ein negativer Wert zieht nach oben.</translation>
    </message>
    <message>
        <source>How long the run lasts, unless an event ends it.</source>
        <translation>Wie lange der Lauf dauert, falls ihn kein Ereignis beendet.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Drehraten</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Mechanism</source>
        <translation>Mechanismus</translation>
    </message>
    <message>
        <source>Mechanisms</source>
        <translation>Mechanismen</translation>
    </message>
    <message>
        <source>A machine of your own, from points and the parts that join them.</source>
        <translation>Eine eigene Maschine aus Punkten und den Teilen, die sie verbinden.</translation>
    </message>
    <message>
        <source>Jammed</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>jammed</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>The machine jammed after {}, at the {} {}: it cannot move on from there.</source>
        <translation>Die Maschine hat nach {} blockiert ({} {}): Von dort kann sie sich nicht weiterbewegen.</translation>
    </message>
    <message>
        <source>dead point</source>
        <translation>Totpunkt</translation>
    </message>
    <message>
        <source>The linkage passes a dead point after {}, where the forces in rigid joints grow without bound. Its motion is right, but its greatest forces mean nothing.</source>
        <translation>Das Getriebe durchläuft nach {} einen Totpunkt, an dem die Kräfte in starren Gelenken unbegrenzt wachsen. Die Bewegung stimmt, aber die größten Kräfte sagen nichts aus.</translation>
    </message>
    <message>
        <source>redundant parts</source>
        <translation>überzählige Teile</translation>
    </message>
    <message>
        <source>More joints hold the machine than it needs, so rigid parts leave the forces in {} undetermined. The least that do the job are shown. The motion is not affected.</source>
        <translation>Mehr Gelenke als nötig halten die Maschine, daher sind bei starren Teilen die Kräfte in {} unbestimmt. Gezeigt werden die kleinsten, die ausreichen. Die Bewegung ist nicht betroffen.</translation>
    </message>
    <message>
        <source>Pin at {}</source>
        <translation>Bolzen bei {}</translation>
    </message>
    <message>
        <source>On {}</source>
        <translation>Auf {}</translation>
    </message>
    <message>
        <source>Inertia {}</source>
        <translation>Trägheitsmoment {}</translation>
    </message>
    <message>
        <source>spring of {}; its length is at rest</source>
        <translation>Feder mit {}; angegeben ist die Ruhelänge</translation>
    </message>
    <message>
        <source>hinge; peak torque {}</source>
        <translation>Gelenk; max. Drehmoment {}</translation>
    </message>
    <message>
        <source>coils overlap</source>
        <translation>Windungen überlappen</translation>
    </message>
    <message>
        <source>From {} on, coils pass through each other, which real ones cannot. Turn on {} to make them stick.</source>
        <translation>Ab {} durchdringen sich Windungen, was echte nicht können. Schalten Sie {} ein, damit sie aneinander haften.</translation>
    </message>
    <message>
        <source>A slinky with coil contact cannot be grabbed, since coils that have met never part. Turn coil contact off to grab it.</source>
        <translation>Ein Slinky mit Windungskontakt lässt sich nicht greifen, da sich Windungen nach der Berührung nie mehr trennen. Schalten Sie zum Greifen den Windungskontakt aus.</translation>
    </message>
    <message>
        <source>{} = {} is negative, so the coils press on each other. Allowed: that only with {} on and a number for {}; or at least 0</source>
        <translation>{} = {} ist negativ, die Windungen drücken also aufeinander. Erlaubt: nur wenn {} an ist und {} eine Zahl hat; sonst mindestens 0</translation>
    </message>
    <message>
        <source>{} = {} is shorter than {}. Allowed with {}: at least {}, or auto</source>
        <translation>{} = {} ist kürzer als {}. Erlaubt mit {}: mindestens {} oder auto</translation>
    </message>
    <message>
        <source>{} = {} and {} = {} are too far apart to compute with. Allowed: values nearer the defaults</source>
        <translation>{} = {} und {} = {} liegen für die Berechnung zu weit auseinander. Erlaubt: Werte näher an den Standardwerten</translation>
    </message>
    <message>
        <source>Slinky</source>
        <translation>Slinky</translation>
    </message>
    <message>
        <source>Of the whole spring. A stiffer one carries the wave faster.</source>
        <translation>Der ganzen Feder. In einer steiferen läuft die Welle schneller.</translation>
    </message>
    <message>
        <source>Total mass</source>
        <translation>Gesamtmasse</translation>
    </message>
    <message>
        <source>Of the whole spring.</source>
        <translation>Der ganzen Feder.</translation>
    </message>
    <message>
        <source>The length of the whole spring with no load on it. With coil contact it may be negative, for a slinky that is wound under tension.</source>
        <translation>Die Länge der ganzen Feder ohne Last. Mit Windungskontakt darf sie negativ sein, für ein mit Vorspannung gewickeltes Slinky.</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Massen</translation>
    </message>
    <message>
        <source>The number of point masses that stand for the spring.</source>
        <translation>Die Anzahl der Punktmassen, die für die Feder stehen.</translation>
    </message>
    <message>
        <source>Turns drawn</source>
        <translation>Windungen im Bild</translation>
    </message>
    <message>
        <source>How many turns the picture has. It does not change the motion.</source>
        <translation>Wie viele Windungen das Bild hat. Die Bewegung ändert sich dadurch nicht.</translation>
    </message>
    <message>
        <source>Coil contact</source>
        <translation>Windungskontakt</translation>
    </message>
    <message>
        <source>Coils touch</source>
        <translation>Berührung</translation>
    </message>
    <message>
        <source>Coils that meet stick together, as in a real slinky. Otherwise they pass through each other.</source>
        <translation>Windungen, die sich treffen, haften aneinander wie bei einem echten Slinky. Sonst durchdringen sie sich.</translation>
    </message>
    <message>
        <source>Closed length</source>
        <translation>Blocklänge</translation>
    </message>
    <message>
        <source>The length with all coils touching: at least the rest length, which auto takes. It counts only with coil contact.</source>
        <translation>Die Länge, wenn alle Windungen aneinanderliegen: mindestens die Ruhelänge, die auto verwendet. Sie zählt nur mit Windungskontakt.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Keep holding</source>
        <translation>Festhalten</translation>
    </message>
    <message>
        <source>The top is never let go.</source>
        <translation>Das obere Ende wird nie losgelassen.</translation>
    </message>
    <message>
        <source>It stretches the hanging spring, and makes it fall.</source>
        <translation>Sie dehnt die hängende Feder und lässt sie fallen.</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Gesamtkraft</translation>
    </message>
    <message>
        <source>Wave front</source>
        <translation>Wellenfront</translation>
    </message>
    <message>
        <source>Top, in theory</source>
        <translation>Oben, Theorie</translation>
    </message>
    <message>
        <source>Bottom, in theory</source>
        <translation>Unten, Theorie</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Top depth</source>
        <translation>Tiefe oben</translation>
    </message>
    <message>
        <source>Of the top mass, down from where it starts.</source>
        <translation>Der obersten Masse, von ihrem Startpunkt abwärts.</translation>
    </message>
    <message>
        <source>Bottom depth</source>
        <translation>Tiefe unten</translation>
    </message>
    <message>
        <source>Of the bottom mass, down from where the top starts.</source>
        <translation>Der untersten Masse, vom Startpunkt des oberen Endes abwärts.</translation>
    </message>
    <message>
        <source>Center depth</source>
        <translation>Tiefe Schwerpunkt</translation>
    </message>
    <message>
        <source>Of the center of mass, down from where the top starts.</source>
        <translation>Des Schwerpunkts, vom Startpunkt des oberen Endes abwärts.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Tempo oben</translation>
    </message>
    <message>
        <source>Of the top mass; downward is positive.</source>
        <translation>Der obersten Masse; abwärts ist positiv.</translation>
    </message>
    <message>
        <source>Bottom speed</source>
        <translation>Tempo unten</translation>
    </message>
    <message>
        <source>Of the bottom mass; downward is positive.</source>
        <translation>Der untersten Masse; abwärts ist positiv.</translation>
    </message>
    <message>
        <source>Center speed</source>
        <translation>Tempo Schwerpunkt</translation>
    </message>
    <message>
        <source>Of the center of mass; downward is positive.</source>
        <translation>Des Schwerpunkts; abwärts ist positiv.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Of the whole slinky; downward is positive.</source>
        <translation>Des ganzen Slinkys; abwärts ist positiv.</translation>
    </message>
    <message>
        <source>Top acceleration</source>
        <translation>Beschleunigung oben</translation>
    </message>
    <message>
        <source>Of the top mass; downward is positive. It leaves out impacts.</source>
        <translation>Der obersten Masse; abwärts ist positiv. Stöße sind nicht enthalten.</translation>
    </message>
    <message>
        <source>The depth of a continuous spring&apos;s top.</source>
        <translation>Die Tiefe des oberen Endes einer kontinuierlichen Feder.</translation>
    </message>
    <message>
        <source>The depth of a continuous spring&apos;s bottom.</source>
        <translation>Die Tiefe des unteren Endes einer kontinuierlichen Feder.</translation>
    </message>
    <message>
        <source>Where the front is in a continuous spring.</source>
        <translation>Wo die Front in einer kontinuierlichen Feder liegt.</translation>
    </message>
    <message>
        <source>Free fall</source>
        <translation>Freier Fall</translation>
    </message>
    <message>
        <source>Free fall depth</source>
        <translation>Tiefe im freien Fall</translation>
    </message>
    <message>
        <source>A ball let go beside the center of mass.</source>
        <translation>Ein Ball, der neben dem Schwerpunkt losgelassen wird.</translation>
    </message>
    <message>
        <source>The depth of one of the evenly chosen masses.</source>
        <translation>Die Tiefe einer der gleichmäßig ausgewählten Massen.</translation>
    </message>
    <message>
        <source>Of this mass, counted from 0 at the top. CSV has it only on request.</source>
        <translation>Dieser Masse, von oben ab 0 gezählt. In CSV nur auf Wunsch enthalten.</translation>
    </message>
    <message>
        <source>Depth of mass {}</source>
        <translation>Tiefe der Masse {}</translation>
    </message>
    <message>
        <source>Bottom starts</source>
        <translation>Fallbeginn unten</translation>
    </message>
    <message>
        <source>When the bottom first moves at half the speed of free fall.</source>
        <translation>Wann das untere Ende erstmals halb so schnell ist wie im freien Fall.</translation>
    </message>
    <message>
        <source>Hanging length</source>
        <translation>Länge hängend</translation>
    </message>
    <message>
        <source>From the top to the bottom, before it is let go.</source>
        <translation>Vom oberen zum unteren Ende, vor dem Loslassen.</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Kollaps</translation>
    </message>
    <message>
        <source>With coil contact: when the last link closes.</source>
        <translation>Mit Windungskontakt: wann sich die letzte Verbindung schließt.</translation>
    </message>
    <message>
        <source>Collapse time</source>
        <translation>Kollapszeit</translation>
    </message>
    <message>
        <source>First overlap</source>
        <translation>Erste Überlappung</translation>
    </message>
    <message>
        <source>Without coil contact: when the length of a link first falls to zero.</source>
        <translation>Ohne Windungskontakt: wann die Länge einer Verbindung erstmals auf null fällt.</translation>
    </message>
    <message>
        <source>First overlap time</source>
        <translation>Zeit der ersten Überlappung</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Losgelassen</translation>
    </message>
    <message>
        <source>The bottom hangs in midair until the wave from the top reaches it.</source>
        <translation>Das untere Ende schwebt, bis die Welle von oben es erreicht.</translation>
    </message>
    <message>
        <source>Soft spring</source>
        <translation>Weiche Feder</translation>
    </message>
    <message>
        <source>The middle overtakes the coils below it, and passes through the bottom.</source>
        <translation>Die Mitte überholt die Windungen darunter und durchdringt das untere Ende.</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Festgehalten</translation>
    </message>
    <message>
        <source>Each coil carries all those below it, so the top is stretched the most.</source>
        <translation>Jede Windung trägt alle darunter, daher ist die Dehnung oben am größten.</translation>
    </message>
    <message>
        <source>Coils that touch</source>
        <translation>Windungen mit Kontakt</translation>
    </message>
    <message>
        <source>The coils pile up into a block, and each impact costs energy.</source>
        <translation>Die Windungen stauen sich zu einem Block, und jeder Stoß kostet Energie.</translation>
    </message>
    <message>
        <source>Real slinky</source>
        <translation>Echtes Slinky</translation>
    </message>
    <message>
        <source>It hangs 1.14 m and closes in 0.27 s. Only then does the bottom fall.</source>
        <translation>Es hängt 1.14 m lang und schließt sich in 0.27 s. Erst dann fällt das untere Ende.</translation>
    </message>
    <message>
        <source>Metal slinky</source>
        <translation>Metall-Slinky</translation>
    </message>
    <message>
        <source>It is wound under tension, so its lowest ten turns hang closed.</source>
        <translation>Es ist mit Vorspannung gewickelt, daher bleiben die untersten zehn Windungen geschlossen.</translation>
    </message>
    <message>
        <source>Depth of the coils</source>
        <translation>Tiefe der Windungen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Falling slinky</source>
        <translation>Fallendes Slinky</translation>
    </message>
    <message>
        <source>A hanging spring is let go, and its bottom does not fall until the news arrives.</source>
        <translation>Eine hängende Feder wird losgelassen, und ihr unteres Ende fällt erst, wenn die Nachricht ankommt.</translation>
    </message>
    <message>
        <source>Single masses</source>
        <translation>Einzelne Massen</translation>
    </message>
    <message>
        <source>pin off square</source>
        <translation>Bolzen außerhalb</translation>
    </message>
    <message>
        <source>The pin lies outside the square, so it acts as if on a weightless bracket. Keep {} and {} within half the width to put it on the square.</source>
        <translation>Der Bolzen liegt außerhalb des Quadrats und wirkt wie an einem masselosen Ausleger. Halten Sie {} und {} innerhalb der halben Breite, damit er auf dem Quadrat liegt.</translation>
    </message>
    <message>
        <source>pin on anchor</source>
        <translation>Bolzen auf Aufhängung</translation>
    </message>
    <message>
        <source>The pin starts on the anchor, where the spring has no direction and exerts no force. The slightest move decides which way it pushes.</source>
        <translation>Der Bolzen startet auf der Aufhängung, wo die Feder keine Richtung hat und keine Kraft ausübt. Die kleinste Bewegung entscheidet, wohin sie drückt.</translation>
    </message>
    <message>
        <source>handle</source>
        <translation>Griff</translation>
    </message>
    <message>
        <source>{} = {} and {} = {} give a moment of inertia too extreme to compute with. Allowed: values nearer the defaults</source>
        <translation>{} = {} und {} = {} ergeben ein Trägheitsmoment, das für die Berechnung zu extrem ist. Erlaubt: Werte näher an den Standardwerten</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The length of a side. The mass grows with its square.</source>
        <translation>Die Länge einer Seite. Die Masse wächst mit ihrem Quadrat.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>The mass per area of the sheet that the square is cut from.</source>
        <translation>Die Masse pro Fläche der Platte, aus der das Quadrat geschnitten ist.</translation>
    </message>
    <message>
        <source>Auto is the density times the area. A given mass replaces the density.</source>
        <translation>Auto ist Dichte mal Fläche. Eine angegebene Masse ersetzt die Dichte.</translation>
    </message>
    <message>
        <source>Pin x</source>
        <translation>Bolzen x</translation>
    </message>
    <message>
        <source>Where the spring is pinned, from the center along the square&apos;s own x axis.</source>
        <translation>Wo die Feder befestigt ist, von der Mitte aus entlang der x-Achse des Quadrats.</translation>
    </message>
    <message>
        <source>Pin y</source>
        <translation>Bolzen y</translation>
    </message>
    <message>
        <source>Where the spring is pinned, from the center along the square&apos;s own y axis.</source>
        <translation>Wo die Feder befestigt ist, von der Mitte aus entlang der y-Achse des Quadrats.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Spring stiffness</source>
        <translation>Federkonstante</translation>
    </message>
    <message>
        <source>The spring pushes as well as pulls. 0 takes it away.</source>
        <translation>Die Feder drückt und zieht. 0 entfernt sie.</translation>
    </message>
    <message>
        <source>Spring rest length</source>
        <translation>Ruhelänge der Feder</translation>
    </message>
    <message>
        <source>The length at which the spring neither pulls nor pushes.</source>
        <translation>Die Länge, bei der die Feder weder zieht noch drückt.</translation>
    </message>
    <message>
        <source>Ring radius</source>
        <translation>Ringradius</translation>
    </message>
    <message>
        <source>The ring only carries the anchor. Nothing collides with it.</source>
        <translation>Der Ring trägt nur die Aufhängung. Nichts kollidiert mit ihm.</translation>
    </message>
    <message>
        <source>Anchor angle</source>
        <translation>Aufhängewinkel</translation>
    </message>
    <message>
        <source>Where on the ring the spring is anchored, counterclockwise from the right.</source>
        <translation>Wo am Ring die Feder aufgehängt ist, von rechts gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Positive pulls down, and negative up.</source>
        <translation>Positiv zieht nach unten, negativ nach oben.</translation>
    </message>
    <message>
        <source>Linear damping</source>
        <translation>Lineare Dämpfung</translation>
    </message>
    <message>
        <source>The force against the center&apos;s motion, for each unit of speed.</source>
        <translation>Die Kraft gegen die Bewegung des Mittelpunkts, je Einheit der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Spin damping</source>
        <translation>Drehdämpfung</translation>
    </message>
    <message>
        <source>The torque against the spin, for each unit of angular speed.</source>
        <translation>Das Drehmoment gegen die Drehung, je Einheit der Winkelgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Anregung</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Drive amplitude</source>
        <translation>Erregeramplitude</translation>
    </message>
    <message>
        <source>The anchor moves up and down this far, as a sine that starts upward.</source>
        <translation>So weit bewegt sich die Aufhängung auf und ab, als Sinus, der aufwärts beginnt.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>Erregerfrequenz</translation>
    </message>
    <message>
        <source>How often the anchor moves up and down.</source>
        <translation>Wie oft sich die Aufhängung auf und ab bewegt.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>Start x</translation>
    </message>
    <message>
        <source>The center&apos;s starting place, to the right of the ring&apos;s center.</source>
        <translation>Der Startort des Mittelpunkts, rechts von der Ringmitte.</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>Start y</translation>
    </message>
    <message>
        <source>The center&apos;s starting place, above the ring&apos;s center.</source>
        <translation>Der Startort des Mittelpunkts, über der Ringmitte.</translation>
    </message>
    <message>
        <source>Start angle</source>
        <translation>Startwinkel</translation>
    </message>
    <message>
        <source>The starting angle, counterclockwise.</source>
        <translation>Der Winkel beim Start, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Geschw. x</translation>
    </message>
    <message>
        <source>The center&apos;s starting velocity to the right.</source>
        <translation>Die Startgeschwindigkeit des Mittelpunkts nach rechts.</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Geschw. y</translation>
    </message>
    <message>
        <source>The center&apos;s starting velocity upward.</source>
        <translation>Die Startgeschwindigkeit des Mittelpunkts nach oben.</translation>
    </message>
    <message>
        <source>The starting angular velocity, counterclockwise.</source>
        <translation>Die Winkelgeschwindigkeit beim Start, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>Federkraft</translation>
    </message>
    <message>
        <source>The center, to the right of the ring&apos;s.</source>
        <translation>Der Mittelpunkt, rechts von der Ringmitte.</translation>
    </message>
    <message>
        <source>The center, above the ring&apos;s.</source>
        <translation>Der Mittelpunkt, über der Ringmitte.</translation>
    </message>
    <message>
        <source>Counterclockwise, and never wrapped.</source>
        <translation>Gegen den Uhrzeigersinn, fortlaufend gezählt.</translation>
    </message>
    <message>
        <source>Of the center, to the right.</source>
        <translation>Des Mittelpunkts, nach rechts.</translation>
    </message>
    <message>
        <source>Of the center, upward.</source>
        <translation>Des Mittelpunkts, nach oben.</translation>
    </message>
    <message>
        <source>Angular velocity, counterclockwise.</source>
        <translation>Winkelgeschwindigkeit, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Spring length</source>
        <translation>Federlänge</translation>
    </message>
    <message>
        <source>From the pin to the anchor.</source>
        <translation>Vom Bolzen zur Aufhängung.</translation>
    </message>
    <message>
        <source>Positive when the spring pulls, and negative when it pushes.</source>
        <translation>Positiv, wenn die Feder zieht, und negativ, wenn sie drückt.</translation>
    </message>
    <message>
        <source>About the ring&apos;s center, counterclockwise.</source>
        <translation>Um die Ringmitte, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Acceleration x</source>
        <translation>Beschleunigung x</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <translation>Beschleunigung y</translation>
    </message>
    <message>
        <source>Angular acceleration</source>
        <translation>Winkelbeschleunigung</translation>
    </message>
    <message>
        <source>Counterclockwise.</source>
        <translation>Gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Of the center.</source>
        <translation>Des Mittelpunkts.</translation>
    </message>
    <message>
        <source>Peak spring force</source>
        <translation>Max. Federkraft</translation>
    </message>
    <message>
        <source>The hardest that the spring pulls or pushes.</source>
        <translation>Die größte Kraft, mit der die Feder zieht oder drückt.</translation>
    </message>
    <message>
        <source>Lowest height</source>
        <translation>Kleinste Höhe</translation>
    </message>
    <message>
        <source>The least y of the center.</source>
        <translation>Das kleinste y des Mittelpunkts.</translation>
    </message>
    <message>
        <source>The greatest speed of the center.</source>
        <translation>Das größte Tempo des Mittelpunkts.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Umdrehungen</translation>
    </message>
    <message>
        <source>The net change of angle in whole turns, counterclockwise.</source>
        <translation>Die gesamte Winkeländerung in vollen Umdrehungen, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>The square&apos;s moment of inertia about its center.</source>
        <translation>Das Trägheitsmoment des Quadrats um seinen Mittelpunkt.</translation>
    </message>
    <message>
        <source>Bounce and tumble</source>
        <translation>Federn und taumeln</translation>
    </message>
    <message>
        <source>Energy passes between bouncing, swinging and spinning, and slowly drains away.</source>
        <translation>Die Energie wechselt zwischen Federn, Pendeln und Drehen und geht langsam verloren.</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>Federpendel</translation>
    </message>
    <message>
        <source>Pinned at its center, straight below the anchor, it bounces as a plain sine.</source>
        <translation>In der Mitte befestigt und genau unter der Aufhängung schwingt es rein sinusförmig.</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonanz</translation>
    </message>
    <message>
        <source>Driven at its own frequency, 2 cm at the anchor grow to 20 cm.</source>
        <translation>Bei Anregung mit der Eigenfrequenz werden aus 2 cm an der Aufhängung 20 cm.</translation>
    </message>
    <message>
        <source>Any width</source>
        <translation>Beliebige Breite</translation>
    </message>
    <message>
        <source>The pin is tied to the width, so it stays near the corner as you shrink the square.</source>
        <translation>Der Bolzen ist an die Breite gekoppelt und bleibt nahe der Ecke, wenn Sie das Quadrat verkleinern.</translation>
    </message>
    <message>
        <source>Large square</source>
        <translation>Großes Quadrat</translation>
    </message>
    <message>
        <source>Twice as wide is sixteen times as hard to spin: it rocks, and never tumbles.</source>
        <translation>Doppelt so breit ist sechzehnmal so schwer zu drehen: Es schaukelt und überschlägt sich nie.</translation>
    </message>
    <message>
        <source>Tiny square</source>
        <translation>Winziges Quadrat</translation>
    </message>
    <message>
        <source>At 1 cm the same damping is like honey: the spring snaps back, and then it creeps.</source>
        <translation>Bei 1 cm wirkt dieselbe Dämpfung wie Honig: Die Feder schnellt zurück, dann kriecht es.</translation>
    </message>
    <message>
        <source>Dense sheet</source>
        <translation>Dichte Platte</translation>
    </message>
    <message>
        <source>Twice the mass hangs lower and bounces more slowly.</source>
        <translation>Die doppelte Masse hängt tiefer und schwingt langsamer.</translation>
    </message>
    <message>
        <source>No spring</source>
        <translation>Ohne Feder</translation>
    </message>
    <message>
        <source>A plain throw: the center follows an arc, whatever the spin.</source>
        <translation>Ein einfacher Wurf: Der Mittelpunkt folgt einem Bogen, unabhängig von der Drehung.</translation>
    </message>
    <message>
        <source>Stiff spring</source>
        <translation>Harte Feder</translation>
    </message>
    <message>
        <source>The spring is almost a rod: a double pendulum with a fast shiver on top.</source>
        <translation>Die Feder ist fast eine Stange: ein Doppelpendel mit überlagertem schnellem Zittern.</translation>
    </message>
    <message>
        <source>No damping</source>
        <translation>Ohne Dämpfung</translation>
    </message>
    <message>
        <source>The total energy stays level while its parts never repeat.</source>
        <translation>Die Gesamtenergie bleibt konstant, während sich ihre Anteile nie wiederholen.</translation>
    </message>
    <message>
        <source>Heavy damping</source>
        <translation>Starke Dämpfung</translation>
    </message>
    <message>
        <source>It settles with the center straight below the pin, and the pin below the anchor.</source>
        <translation>Es kommt zur Ruhe, mit dem Mittelpunkt genau unter dem Bolzen und dem Bolzen unter der Aufhängung.</translation>
    </message>
    <message>
        <source>Moved attachment</source>
        <translation>Versetzte Befestigung</translation>
    </message>
    <message>
        <source>Pinned at the middle of an edge, it swings below the new anchor.</source>
        <translation>In der Mitte einer Kante befestigt, pendelt es unter der neuen Aufhängung.</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Schwerelos</translation>
    </message>
    <message>
        <source>Only the spring acts, and its tugs on the corner set the square spinning.</source>
        <translation>Nur die Feder wirkt, und ihr Zerren an der Ecke versetzt das Quadrat in Drehung.</translation>
    </message>
    <message>
        <source>Gravity upward</source>
        <translation>Gravitation nach oben</translation>
    </message>
    <message>
        <source>It hangs upward from the bottom of the ring, like a balloon on a string.</source>
        <translation>Es hängt vom unteren Ringrand nach oben, wie ein Ballon an der Schnur.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Square on a spring</source>
        <translation>Quadrat an einer Feder</translation>
    </message>
    <message>
        <source>A square plate bounces, swings and tumbles on one spring, in chaotic motion.</source>
        <translation>Eine quadratische Platte federt, pendelt und taumelt chaotisch an einer Feder.</translation>
    </message>
    <message>
        <source>the square rings very fast, and each swing has to be followed. Any one of these would shorten that: {}</source>
        <translation>das Quadrat schwingt sehr schnell, und jede Schwingung muss verfolgt werden. Jede dieser Änderungen würde das abkürzen: {}</translation>
    </message>
    <message>
        <source>{} = {}: a square of width {} moves so fast on this spring that following it would take about {} steps. Allowed: a duration of {}; or a larger width, a lower {}, a pin nearer the center, more damping, or a slower drive</source>
        <translation>{} = {}: Ein Quadrat der Breite {} bewegt sich an dieser Feder so schnell, dass etwa {} Schritte nötig wären. Erlaubt: eine Dauer von {}; oder mehr Breite, ein kleinerer Wert für {}, ein Bolzen näher an der Mitte, mehr Dämpfung oder eine langsamere Anregung</translation>
    </message>
    <message>
        <source>{} = {} puts the roller at or past the arm&apos;s tip. Reduce it to at most {}, or lengthen {} to at least {}</source>
        <translation>{} = {} setzt die Rolle an oder hinter die Armspitze. Verringern Sie den Wert auf höchstens {} oder verlängern Sie {} auf mindestens {}</translation>
    </message>
    <message>
        <source>, or lower {} to at most {}</source>
        <translation>, oder senken Sie {} auf höchstens {}</translation>
    </message>
    <message>
        <source>{} = {} does not reach the fixed roller when cocked. Lengthen it to at least {}, or reduce {} to at most {}{}</source>
        <translation>{} = {} reicht gespannt nicht bis zur festen Rolle. Erhöhen Sie den Wert auf mindestens {} oder verringern Sie {} auf höchstens {}{}</translation>
    </message>
    <message>
        <source>{} = {} leaves the cocked arm&apos;s tip {} below the ramp. Raise it to at least {}, or shorten {} to at most {}</source>
        <translation>Mit {} = {} liegt die Spitze des gespannten Arms {} unter der Rampe. Erhöhen Sie den Wert auf mindestens {} oder kürzen Sie {} auf höchstens {}</translation>
    </message>
    <message>
        <source>{} = {} does not reach from the cocked arm&apos;s tip to the ramp. Lengthen it to at least {}{}</source>
        <translation>{} = {} reicht nicht von der Spitze des gespannten Arms bis zur Rampe. Erhöhen Sie den Wert auf mindestens {}{}</translation>
    </message>
    <message>
        <source>{} = {} lets the sling go before the arm has moved. Lower it to at most {}</source>
        <translation>{} = {} löst die Schleuder aus, bevor sich der Arm bewegt hat. Senken Sie den Wert auf höchstens {}</translation>
    </message>
    <message>
        <source>The trebuchet cannot be grabbed while it throws. Pause at the start, and drag its arm to cock it.</source>
        <translation>Das Trebuchet lässt sich während des Wurfs nicht greifen. Halten Sie beim Start an und ziehen Sie am Arm, um es zu spannen.</translation>
    </message>
    <message>
        <source>no {} up to 75° can cock this machine. At {}: {}</source>
        <translation>kein Wert von {} bis 75° kann diese Maschine spannen. Bei {}: {}</translation>
    </message>
    <message>
        <source>{} = {} is too extreme for a machine of this size to compute with. Allowed: values nearer the defaults</source>
        <translation>{} = {} ist bei einer Maschine dieser Größe zu extrem für die Berechnung. Erlaubt: Werte näher an den Standardwerten</translation>
    </message>
    <message>
        <source>{} = {} may take more than 10^10 steps. Allowed: at least {}</source>
        <translation>{} = {} kann mehr als 10^10 Schritte brauchen. Erlaubt: mindestens {}</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Gegengewicht</translation>
    </message>
    <message>
        <source>Counterweight mass</source>
        <translation>Masse des Gegengewichts</translation>
    </message>
    <message>
        <source>The mass that drops straight down the slot.</source>
        <translation>Die Masse, die im Schlitz senkrecht fällt.</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>Projectile mass</source>
        <translation>Geschossmasse</translation>
    </message>
    <message>
        <source>The mass that is thrown.</source>
        <translation>Die Masse, die geworfen wird.</translation>
    </message>
    <message>
        <source>Sling length</source>
        <translation>Schleuderlänge</translation>
    </message>
    <message>
        <source>From the arm&apos;s tip to the projectile.</source>
        <translation>Von der Armspitze zum Geschoss.</translation>
    </message>
    <message>
        <source>Hook angle</source>
        <translation>Hakenwinkel</translation>
    </message>
    <message>
        <source>The sling lets go when it trails the line of the arm by this angle. A larger one lets go earlier, and throws higher.</source>
        <translation>Die Schleuder löst aus, wenn sie der Linie des Arms um diesen Winkel nacheilt. Ein größerer löst früher aus und wirft höher.</translation>
    </message>
    <message>
        <source>How steeply the cocked arm slopes. Auto is the steepest, up to 75°, at which the machine can be cocked.</source>
        <translation>Wie steil der gespannte Arm steht. Auto ist der steilste Winkel bis 75°, bei dem sich die Maschine spannen lässt.</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Arm length</source>
        <translation>Armlänge</translation>
    </message>
    <message>
        <source>From the counterweight to the tip.</source>
        <translation>Vom Gegengewicht zur Spitze.</translation>
    </message>
    <message>
        <source>Roller offset</source>
        <translation>Rollenabstand</translation>
    </message>
    <message>
        <source>From the counterweight along the arm to the arm&apos;s roller.</source>
        <translation>Vom Gegengewicht entlang des Arms bis zu dessen Rolle.</translation>
    </message>
    <message>
        <source>Arm inertia</source>
        <translation>Armträgheit</translation>
    </message>
    <message>
        <source>The arm&apos;s moment of inertia about its own center of mass.</source>
        <translation>Das Trägheitsmoment des Arms um seinen Schwerpunkt.</translation>
    </message>
    <message>
        <source>Arm mass</source>
        <translation>Armmasse</translation>
    </message>
    <message>
        <source>The arm&apos;s own mass. At 0 the arm has inertia but no weight.</source>
        <translation>Die Eigenmasse des Arms. Bei 0 hat der Arm Trägheit, aber kein Gewicht.</translation>
    </message>
    <message>
        <source>Balance point</source>
        <translation>Armschwerpunkt</translation>
    </message>
    <message>
        <source>From the counterweight along the arm to the arm&apos;s center of mass. It is ignored while the arm&apos;s mass is 0.</source>
        <translation>Vom Gegengewicht entlang des Arms bis zu dessen Schwerpunkt. Ohne Wirkung, solange die Armmasse 0 ist.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Gestell</translation>
    </message>
    <message>
        <source>Rail height</source>
        <translation>Schienenhöhe</translation>
    </message>
    <message>
        <source>The height of the rail and the fixed roller, above the foot of the slot.</source>
        <translation>Die Höhe der Schiene und der festen Rolle über dem Fuß des Schlitzes.</translation>
    </message>
    <message>
        <source>Fixed roller</source>
        <translation>Feste Rolle</translation>
    </message>
    <message>
        <source>Fixed roller offset</source>
        <translation>Abstand der festen Rolle</translation>
    </message>
    <message>
        <source>How far behind the slot the fixed roller is, at the end of the rail.</source>
        <translation>Wie weit die feste Rolle hinter dem Schlitz sitzt, am Ende der Schiene.</translation>
    </message>
    <message>
        <source>Ramp angle</source>
        <translation>Rampenwinkel</translation>
    </message>
    <message>
        <source>The slope of the ramp that the projectile slides on. A positive one rises behind the machine.</source>
        <translation>Die Neigung der Rampe, auf der das Geschoss gleitet. Bei positivem Wert steigt sie hinter der Maschine an.</translation>
    </message>
    <message>
        <source>In the slot</source>
        <translation>Im Schlitz</translation>
    </message>
    <message>
        <source>Slot friction</source>
        <translation>Schlitzreibung</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient, for the counterweight in its slot.</source>
        <translation>Die Coulomb-Reibungszahl für das Gegengewicht im Schlitz.</translation>
    </message>
    <message>
        <source>At the rollers</source>
        <translation>An den Rollen</translation>
    </message>
    <message>
        <source>Roller friction</source>
        <translation>Rollenreibung</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient, at whichever roller bears the arm.</source>
        <translation>Die Coulomb-Reibungszahl an der Rolle, die den Arm gerade trägt.</translation>
    </message>
    <message>
        <source>On the ramp</source>
        <translation>Auf der Rampe</translation>
    </message>
    <message>
        <source>Ramp friction</source>
        <translation>Rampenreibung</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient, for the projectile on the ramp.</source>
        <translation>Die Coulomb-Reibungszahl für das Geschoss auf der Rampe.</translation>
    </message>
    <message>
        <source>Air and gravity</source>
        <translation>Luft und Gravitation</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>cw-Wert</translation>
    </message>
    <message>
        <source>0 is a vacuum, and a smooth ball has about 0.47. Drag acts in flight only.</source>
        <translation>0 ist Vakuum, eine glatte Kugel hat etwa 0.47. Der Luftwiderstand wirkt nur im Flug.</translation>
    </message>
    <message>
        <source>Ball diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>The projectile&apos;s diameter, which counts only for drag.</source>
        <translation>Der Durchmesser des Geschosses; er zählt nur für den Luftwiderstand.</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>Windtempo</translation>
    </message>
    <message>
        <source>Positive blows the way of the throw. It acts only through drag.</source>
        <translation>Positiv weht in Wurfrichtung. Der Wind wirkt nur über den Luftwiderstand.</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Luftdichte</translation>
    </message>
    <message>
        <source>1.225 kg/m³ is air at sea level.</source>
        <translation>1.225 kg/m³ ist Luft auf Meereshöhe.</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>Die Fallbeschleunigung.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>In a vacuum</source>
        <translation>Im Vakuum</translation>
    </message>
    <message>
        <source>Sling tension</source>
        <translation>Schleuderkraft</translation>
    </message>
    <message>
        <source>Ramp force</source>
        <translation>Rampenkraft</translation>
    </message>
    <message>
        <source>Roller force</source>
        <translation>Rollenkraft</translation>
    </message>
    <message>
        <source>with up to {}</source>
        <translation>mit bis zu {}</translation>
    </message>
    <message>
        <source>with a jolt of {}</source>
        <translation>mit einem Kraftstoß von {}</translation>
    </message>
    <message>
        <source>sling pushes</source>
        <translation>Schleuder drückt</translation>
    </message>
    <message>
        <source>The sling would have to push the projectile, {}. A real cord goes slack instead, so the throw will differ from this one.</source>
        <translation>Die Schleuder müsste das Geschoss schieben, {}. Eine echte Schnur wird stattdessen schlaff, der Wurf wird also von diesem abweichen.</translation>
    </message>
    <message>
        <source>roller pulls</source>
        <translation>Rolle zieht</translation>
    </message>
    <message>
        <source>The roller would have to hold the arm down, {}. A real arm jumps off its track, unless a second rail above holds it.</source>
        <translation>Die Rolle müsste den Arm niederhalten, {}. Ein echter Arm springt aus der Führung, wenn ihn keine zweite Schiene von oben hält.</translation>
    </message>
    <message>
        <source>roller beyond rail end</source>
        <translation>Rolle hinter Schienenende</translation>
    </message>
    <message>
        <source>The arm&apos;s roller runs {} past the fixed roller, where the rail ends. Extend the rail, or make {} no more than {}.</source>
        <translation>Die Rolle des Arms läuft {} über die feste Rolle hinaus, wo die Schiene endet. Verlängern Sie die Schiene oder wählen Sie {} nicht größer als {}.</translation>
    </message>
    <message>
        <source>projectile relands</source>
        <translation>Geschoss setzt wieder auf</translation>
    </message>
    <message>
        <source>The projectile lifts off, and hits the ramp again at {}. That costs energy, and may knock it out of the pouch.</source>
        <translation>Das Geschoss hebt ab und trifft bei {} wieder auf die Rampe. Das kostet Energie und kann es aus der Tasche schlagen.</translation>
    </message>
    <message>
        <source>no drag</source>
        <translation>kein Luftwiderstand</translation>
    </message>
    <message>
        <source>The wind has no effect while {} is 0, since it acts only through drag.</source>
        <translation>Der Wind hat keine Wirkung, solange {} 0 ist, da er nur über den Luftwiderstand wirkt.</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Geworfen</translation>
    </message>
    <message>
        <source>Thrown backwards</source>
        <translation>Rückwärts geworfen</translation>
    </message>
    <message>
        <source>Stalled: the arm stopped or turned back</source>
        <translation>Stillstand: Der Arm stoppte oder kehrte um</translation>
    </message>
    <message>
        <source>The sling never let go</source>
        <translation>Die Schleuder löste nie aus</translation>
    </message>
    <message>
        <source>The counterweight hit the floor</source>
        <translation>Das Gegengewicht traf den Boden</translation>
    </message>
    <message>
        <source>The arm hit the ramp</source>
        <translation>Der Arm traf die Rampe</translation>
    </message>
    <message>
        <source>Where the projectile lands, ahead of the slot; negative is behind.</source>
        <translation>Wo das Geschoss landet, vor dem Schlitz; negativ ist dahinter.</translation>
    </message>
    <message>
        <source>Release speed</source>
        <translation>Abwurftempo</translation>
    </message>
    <message>
        <source>Of the projectile, as the sling lets go.</source>
        <translation>Des Geschosses, wenn die Schleuder auslöst.</translation>
    </message>
    <message>
        <source>Release angle</source>
        <translation>Abwurfwinkel</translation>
    </message>
    <message>
        <source>The direction of the throw, above the horizontal.</source>
        <translation>Die Wurfrichtung, über der Waagerechten.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Wirkungsgrad</translation>
    </message>
    <message>
        <source>The projectile&apos;s kinetic energy at release, over the most potential energy that the counterweight and the arm can give up.</source>
        <translation>Die kinetische Energie des Geschosses beim Abwurf, geteilt durch die größte Lageenergie, die Gegengewicht und Arm abgeben können.</translation>
    </message>
    <message>
        <source>Peak sling tension</source>
        <translation>Max. Schleuderkraft</translation>
    </message>
    <message>
        <source>The greatest of the launch. It leaves out impacts: see {}.</source>
        <translation>Der Höchstwert bis zum Abwurf. Stöße sind nicht enthalten: siehe {}.</translation>
    </message>
    <message>
        <source>Sling jolt</source>
        <translation>Schleuderstoß</translation>
    </message>
    <message>
        <source>The largest impulse that an impact sends through the sling.</source>
        <translation>Der größte Kraftstoß, den ein Aufprall durch die Schleuder schickt.</translation>
    </message>
    <message>
        <source>Peak roller force</source>
        <translation>Max. Rollenkraft</translation>
    </message>
    <message>
        <source>The greatest push or pull on either roller during the launch. It leaves out impacts: see {}.</source>
        <translation>Der größte Druck oder Zug an einer der Rollen bis zum Abwurf. Stöße sind nicht enthalten: siehe {}.</translation>
    </message>
    <message>
        <source>Roller jolt</source>
        <translation>Rollenstoß</translation>
    </message>
    <message>
        <source>The largest impulse that an impact puts on a roller.</source>
        <translation>Der größte Kraftstoß, den ein Aufprall auf eine Rolle ausübt.</translation>
    </message>
    <message>
        <source>Machine height</source>
        <translation>Maschinenhöhe</translation>
    </message>
    <message>
        <source>The counterweight&apos;s starting height.</source>
        <translation>Die Starthöhe des Gegengewichts.</translation>
    </message>
    <message>
        <source>Impact loss</source>
        <translation>Stoßverlust</translation>
    </message>
    <message>
        <source>The energy lost in all impacts of the launch.</source>
        <translation>Die in allen Stößen bis zum Abwurf verlorene Energie.</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Abheben</translation>
    </message>
    <message>
        <source>When the projectile first leaves the ramp.</source>
        <translation>Wann das Geschoss die Rampe erstmals verlässt.</translation>
    </message>
    <message>
        <source>Roller contact</source>
        <translation>Rollenkontakt</translation>
    </message>
    <message>
        <source>When the arm&apos;s roller meets the rail, if that is before release.</source>
        <translation>Wann die Rolle des Arms auf die Schiene trifft, falls das vor dem Abwurf geschieht.</translation>
    </message>
    <message>
        <source>Roller contact time</source>
        <translation>Zeit des Rollenkontakts</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Abwurf</translation>
    </message>
    <message>
        <source>When the sling lets go.</source>
        <translation>Wann die Schleuder auslöst.</translation>
    </message>
    <message>
        <source>Release time</source>
        <translation>Abwurfzeit</translation>
    </message>
    <message>
        <source>Release x</source>
        <translation>Abwurf x</translation>
    </message>
    <message>
        <source>Of the projectile, ahead of the slot.</source>
        <translation>Des Geschosses, vor dem Schlitz.</translation>
    </message>
    <message>
        <source>Release height</source>
        <translation>Abwurfhöhe</translation>
    </message>
    <message>
        <source>Of the projectile, above the foot of the slot.</source>
        <translation>Des Geschosses, über dem Fuß des Schlitzes.</translation>
    </message>
    <message>
        <source>Peak axle force</source>
        <translation>Max. Achskraft</translation>
    </message>
    <message>
        <source>The greatest of the launch, between the counterweight and the arm. It leaves out impacts.</source>
        <translation>Der Höchstwert bis zum Abwurf, zwischen Gegengewicht und Arm. Stöße sind nicht enthalten.</translation>
    </message>
    <message>
        <source>Peak slot force</source>
        <translation>Max. Schlitzkraft</translation>
    </message>
    <message>
        <source>The greatest of the launch, on either side of the slot. It leaves out impacts.</source>
        <translation>Der Höchstwert bis zum Abwurf, auf einer der Seiten des Schlitzes. Stöße sind nicht enthalten.</translation>
    </message>
    <message>
        <source>Peak arm bending</source>
        <translation>Max. Biegemoment</translation>
    </message>
    <message>
        <source>The greatest of the launch, at the roller that bears. It leaves out impacts.</source>
        <translation>Der Höchstwert bis zum Abwurf, an der tragenden Rolle. Stöße sind nicht enthalten.</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Bodenfreiheit</translation>
    </message>
    <message>
        <source>The counterweight&apos;s least height in the whole run.</source>
        <translation>Die kleinste Höhe des Gegengewichts im ganzen Lauf.</translation>
    </message>
    <message>
        <source>Counterweight clearance</source>
        <translation>Bodenfreiheit des Gegengewichts</translation>
    </message>
    <message>
        <source>Cocked length</source>
        <translation>Länge gespannt</translation>
    </message>
    <message>
        <source>Of the box around the arm, rail, slot and sling at the start.</source>
        <translation>Des Quaders um Arm, Schiene, Schlitz und Schleuder beim Start.</translation>
    </message>
    <message>
        <source>Cocked height</source>
        <translation>Höhe gespannt</translation>
    </message>
    <message>
        <source>Of that box.</source>
        <translation>Dieses Quaders.</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Flugzeit</translation>
    </message>
    <message>
        <source>From release to landing.</source>
        <translation>Vom Abwurf bis zur Landung.</translation>
    </message>
    <message>
        <source>Flight height</source>
        <translation>Flughöhe</translation>
    </message>
    <message>
        <source>The projectile&apos;s greatest height after release.</source>
        <translation>Die größte Höhe des Geschosses nach dem Abwurf.</translation>
    </message>
    <message>
        <source>Peak bending {}; hook at {}</source>
        <translation>Max. Biegemoment {}; Haken bei {}</translation>
    </message>
    <message>
        <source>Counterweight and axle</source>
        <translation>Gegengewicht und Achse</translation>
    </message>
    <message>
        <source>Comes down to {}</source>
        <translation>Sinkt bis auf {}</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Schlitz</translation>
    </message>
    <message>
        <source>Rollers and rail</source>
        <translation>Rollen und Schiene</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>Counterweight height</source>
        <translation>Höhe des Gegengewichts</translation>
    </message>
    <message>
        <source>Above the foot of the slot.</source>
        <translation>Über dem Fuß des Schlitzes.</translation>
    </message>
    <message>
        <source>Arm angle</source>
        <translation>Armwinkel</translation>
    </message>
    <message>
        <source>From the tip toward the counterweight, above the horizontal. It falls during a throw.</source>
        <translation>Von der Spitze zum Gegengewicht, über der Waagerechten. Er nimmt während des Wurfs ab.</translation>
    </message>
    <message>
        <source>Sling angle</source>
        <translation>Schleuderwinkel</translation>
    </message>
    <message>
        <source>From the tip toward the projectile, never wrapped. After release it keeps its last value.</source>
        <translation>Von der Spitze zum Geschoss, fortlaufend gezählt. Nach dem Abwurf behält er seinen letzten Wert.</translation>
    </message>
    <message>
        <source>Projectile x</source>
        <translation>Geschoss x</translation>
    </message>
    <message>
        <source>Ahead of the slot.</source>
        <translation>Vor dem Schlitz.</translation>
    </message>
    <message>
        <source>Projectile height</source>
        <translation>Geschosshöhe</translation>
    </message>
    <message>
        <source>Projectile speed</source>
        <translation>Geschosstempo</translation>
    </message>
    <message>
        <source>Over the ground.</source>
        <translation>Über Grund.</translation>
    </message>
    <message>
        <source>Negative if the sling would have to push; 0 after release.</source>
        <translation>Negativ, wenn die Schleuder drücken müsste; 0 nach dem Abwurf.</translation>
    </message>
    <message>
        <source>The push of the fixed roller or the rail on the arm; negative if it would have to pull, and 0 once the arm has stopped.</source>
        <translation>Die Kraft der festen Rolle oder der Schiene auf den Arm; negativ, wenn sie ziehen müsste, und 0, sobald der Arm steht.</translation>
    </message>
    <message>
        <source>The push of the ramp on the projectile.</source>
        <translation>Die Kraft der Rampe auf das Geschoss.</translation>
    </message>
    <message>
        <source>Of the arm and the projectile about the foot of the slot, counterclockwise.</source>
        <translation>Von Arm und Geschoss um den Fuß des Schlitzes, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Slot force</source>
        <translation>Schlitzkraft</translation>
    </message>
    <message>
        <source>The push of the slot on the counterweight, the way of the throw.</source>
        <translation>Die Kraft des Schlitzes auf das Gegengewicht, in Wurfrichtung.</translation>
    </message>
    <message>
        <source>Axle force</source>
        <translation>Achskraft</translation>
    </message>
    <message>
        <source>The size of the force between the counterweight and the arm.</source>
        <translation>Der Betrag der Kraft zwischen Gegengewicht und Arm.</translation>
    </message>
    <message>
        <source>Arm bending</source>
        <translation>Biegemoment</translation>
    </message>
    <message>
        <source>The bending moment at the roller that bears; positive when the counterweight drives the arm.</source>
        <translation>Das Biegemoment an der tragenden Rolle; positiv, wenn das Gegengewicht den Arm antreibt.</translation>
    </message>
    <message>
        <source>Projectile velocity x</source>
        <translation>Geschossgeschw. x</translation>
    </message>
    <message>
        <source>The way of the throw.</source>
        <translation>In Wurfrichtung.</translation>
    </message>
    <message>
        <source>Projectile velocity y</source>
        <translation>Geschossgeschw. y</translation>
    </message>
    <message>
        <source>Upward.</source>
        <translation>Nach oben.</translation>
    </message>
    <message>
        <source>The height of the same throw without air.</source>
        <translation>Die Höhe desselben Wurfs ohne Luft.</translation>
    </message>
    <message>
        <source>Bench model</source>
        <translation>Tischmodell</translation>
    </message>
    <message>
        <source>The counterweight almost stops as the sling lets go: it has handed over its energy.</source>
        <translation>Das Gegengewicht steht fast still, wenn die Schleuder auslöst: Es hat seine Energie abgegeben.</translation>
    </message>
    <message>
        <source>Any shape</source>
        <translation>Beliebige Form</translation>
    </message>
    <message>
        <source>Try a longer arm: the start angle is automatic, and the rail and the sling follow.</source>
        <translation>Probieren Sie einen längeren Arm: Der Startwinkel ist automatisch, Schiene und Schleuder passen sich an.</translation>
    </message>
    <message>
        <source>With friction</source>
        <translation>Mit Reibung</translation>
    </message>
    <message>
        <source>The rollers&apos; friction costs far more range than the slot&apos;s or the ramp&apos;s.</source>
        <translation>Die Reibung der Rollen kostet viel mehr Wurfweite als die von Schlitz oder Rampe.</translation>
    </message>
    <message>
        <source>Pumpkin chunker</source>
        <translation>Kürbiswerfer</translation>
    </message>
    <message>
        <source>600 kg throws a 4 kg pumpkin almost 900 m, in a vacuum.</source>
        <translation>600 kg werfen einen Kürbis von 4 kg fast 900 m weit, im Vakuum.</translation>
    </message>
    <message>
        <source>Smooth handover</source>
        <translation>Sanfter Übergang</translation>
    </message>
    <message>
        <source>With equal roller offsets the arm rolls onto the rail without a jolt, and loses nothing.</source>
        <translation>Bei gleichen Rollenabständen rollt der Arm ohne Stoß auf die Schiene und verliert nichts.</translation>
    </message>
    <message>
        <source>Sloped ramp</source>
        <translation>Geneigte Rampe</translation>
    </message>
    <message>
        <source>A higher rail over a 10° ramp puts 96% of the energy into the ball.</source>
        <translation>Eine höhere Schiene über einer 10°-Rampe bringt 96% der Energie in den Ball.</translation>
    </message>
    <message>
        <source>In air</source>
        <translation>In Luft</translation>
    </message>
    <message>
        <source>The same launch as the bench model, but drag takes almost a third of the range.</source>
        <translation>Derselbe Abwurf wie beim Tischmodell, aber der Luftwiderstand kostet fast ein Drittel der Wurfweite.</translation>
    </message>
    <message>
        <source>Floating-arm trebuchet</source>
        <translation>Floating-Arm-Trebuchet</translation>
    </message>
    <message>
        <source>Trebuchet</source>
        <translation>Trebuchet</translation>
    </message>
    <message>
        <source>A counterweight drops straight down, and whips a rolling arm and its sling around.</source>
        <translation>Ein Gegengewicht fällt senkrecht und reißt einen rollenden Arm samt Schleuder herum.</translation>
    </message>
    <message>
        <source>Relanding</source>
        <translation>Wiederaufsetzen</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>a name of your own hides the solver&apos;s {}</source>
        <translation>ein eigener Name verdeckt die Einstellung {} des Lösers</translation>
    </message>
    <message>
        <source>the accuracy check needs a finer run, which is refused: {}</source>
        <translation>die Genauigkeitsprüfung braucht einen feineren Lauf, der abgelehnt wird: {}</translation>
    </message>
    <message>
        <source>The solver has no finer setting, so the check used {}</source>
        <translation>Der Löser hat keine feinere Einstellung, daher nutzte die Prüfung {}</translation>
    </message>
    <message>
        <source>A finer step would help: try {}</source>
        <translation>Ein feinerer Schritt würde helfen: Versuchen Sie {}</translation>
    </message>
    <message>
        <source>Not to be trusted: the outcome is {}, but {} makes it {}</source>
        <translation>Nicht verlässlich: Der Ausgang ist {}, aber {} macht daraus {}</translation>
    </message>
    <message>
        <source>Not to be trusted: the count of the event {} is {}, but {} makes it {}</source>
        <translation>Nicht verlässlich: Das Ereignis {} tritt {}-mal ein, aber {} macht daraus {}-mal</translation>
    </message>
    <message>
        <source>Trusted until {}. {}.</source>
        <translation>Verlässlich bis {}. {}.</translation>
    </message>
    <message>
        <source>Trusted until {}. {}. Later the motion is chaotic: round-off alone changes it after {}, whatever the step.</source>
        <translation>Verlässlich bis {}. {}. Später ist die Bewegung chaotisch: Schon Rundungsfehler ändern sie nach {}, bei jeder Schrittweite.</translation>
    </message>
    <message>
        <source>Trusted until {}. The motion is chaotic: round-off alone changes it after {}, so a finer step gains little.</source>
        <translation>Verlässlich bis {}. Die Bewegung ist chaotisch: Schon Rundungsfehler ändern sie nach {}, ein feinerer Schritt bringt also wenig.</translation>
    </message>
    <message>
        <source>a coarser step</source>
        <translation>ein gröberer Schritt</translation>
    </message>
    <message>
        <source>a finer step</source>
        <translation>ein feinerer Schritt</translation>
    </message>
    <message>
        <source>round-off alone</source>
        <translation>schon ein Rundungsfehler</translation>
    </message>
    <message>
        <source>The solver diverged, so the results cannot be trusted. {}.</source>
        <translation>Der Löser ist divergiert, die Ergebnisse sind daher nicht verlässlich. {}.</translation>
    </message>
    <message>
        <source>The solver diverged, so the results cannot be trusted. {}, or finer still.</source>
        <translation>Der Löser ist divergiert, die Ergebnisse sind daher nicht verlässlich. {} oder noch feiner.</translation>
    </message>
    <message>
        <source>Trusted throughout: neither a coarser step nor round-off moves any point by 1% of the scene&apos;s size. {}.</source>
        <translation>Durchgehend verlässlich: Weder ein gröberer Schritt noch Rundungsfehler verschieben einen Punkt um 1% der Szenengröße. {}.</translation>
    </message>
    <message>
        <source>Trusted throughout: neither a finer step nor round-off moves any point by 1% of the scene&apos;s size.</source>
        <translation>Durchgehend verlässlich: Weder ein feinerer Schritt noch Rundungsfehler verschieben einen Punkt um 1% der Szenengröße.</translation>
    </message>
    <message>
        <source>{}. {}.</source>
        <translation>{}. {}.</translation>
    </message>
    <message>
        <source>{}. The run is on the edge between the two.</source>
        <translation>{}. Der Lauf liegt auf der Grenze zwischen beidem.</translation>
    </message>
    <message>
        <source>there is no data to fit. Allowed: {}</source>
        <translation>es gibt keine Daten zum Anpassen. Erlaubt: {}</translation>
    </message>
    <message>
        <source>--data FILE with --match CHANNEL=COLUMN, or an experiment file that holds data</source>
        <translation>--data DATEI mit --match KANAL=SPALTE oder eine Experimentdatei mit Daten</translation>
    </message>
    <message>
        <source>an imported table</source>
        <translation>eine importierte Tabelle</translation>
    </message>
    <message>
        <source>{} is matched twice. Allowed: one column a channel</source>
        <translation>{} ist doppelt zugeordnet. Erlaubt: eine Spalte je Kanal</translation>
    </message>
    <message>
        <source>too few points: the data for {} has {} within its window and the run&apos;s time. Allowed: at least {}. If the data&apos;s clock does not start with the run, {}</source>
        <translation>zu wenige Punkte: Die Daten für {} haben {} innerhalb ihres Zeitfensters und der Zeit des Laufs. Erlaubt: mindestens {}. Falls die Uhr der Daten nicht mit dem Lauf beginnt, {}</translation>
    </message>
    <message>
        <source>give --time-shift or --align</source>
        <translation>geben Sie --time-shift oder --align an</translation>
    </message>
    <message>
        <source>align it, or edit its time shift</source>
        <translation>richten Sie sie aus oder ändern Sie ihren Zeitversatz</translation>
    </message>
    <message>
        <source>no trial within the bounds could be run: {}</source>
        <translation>kein Versuch innerhalb der Grenzen ließ sich rechnen: {}</translation>
    </message>
    <message>
        <source>The solver diverged in every trial. Try {}, or narrower bounds.</source>
        <translation>Der Löser ist bei jedem Versuch divergiert. Versuchen Sie {} oder engere Grenzen.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Time shift</source>
        <translation>Zeitversatz</translation>
    </message>
    <message>
        <source>{} offset</source>
        <translation>Offset von {}</translation>
    </message>
    <message>
        <source>{} cannot be fitted: it is not a continuous property of the model. Allowed: {}</source>
        <translation>{} lässt sich nicht anpassen: Das ist keine kontinuierliche Größe des Modells. Erlaubt: {}</translation>
    </message>
    <message>
        <source>parameter to fit</source>
        <translation>Anpassungsparameter</translation>
    </message>
    <message>
        <source>there is nothing to fit. Allowed: {}</source>
        <translation>es gibt nichts anzupassen. Erlaubt: {}</translation>
    </message>
    <message>
        <source>one or more of --vary NAME=LOW:HIGH</source>
        <translation>mindestens einmal --vary NAME=UNTEN:OBEN</translation>
    </message>
    <message>
        <source>one or more parameters</source>
        <translation>ein oder mehrere Parameter</translation>
    </message>
    <message>
        <source>undetermined</source>
        <translation>unbestimmt</translation>
    </message>
    <message>
        <source>The data does not determine {}: within its bounds, it changes the fit by less than the noise.</source>
        <translation>Die Daten legen {} nicht fest: Innerhalb der Grenzen ist der Einfluss auf die Anpassung kleiner als das Rauschen.</translation>
    </message>
    <message>
        <source>at a bound</source>
        <translation>an einer Grenze</translation>
    </message>
    <message>
        <source>{} sits on its {}, {}. The best value may lie beyond it, and the standard errors do not hold.</source>
        <translation>{} liegt auf der {}, {}. Der beste Wert kann jenseits davon liegen, und die Standardfehler gelten nicht.</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>upper bound</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>the other unknowns</source>
        <translation>die anderen Unbekannten</translation>
    </message>
    <message>
        <source>indistinguishable</source>
        <translation>nicht unterscheidbar</translation>
    </message>
    <message>
        <source>The data can hardly tell {} apart: a change in one is undone by a change in another. Measure one of them, and keep it fixed.</source>
        <translation>Die Daten können {} kaum unterscheiden: Eine Änderung der einen Größe wird durch eine andere ausgeglichen. Messen Sie eine davon und halten Sie sie fest.</translation>
    </message>
    <message>
        <source>Fitting {} as well would explain about {} of it.</source>
        <translation>Würde auch {} angepasst, wären etwa {} davon erklärt.</translation>
    </message>
    <message>
        <source>If the recording has its own origin or starts in mid-motion, {}.</source>
        <translation>Falls die Aufnahme einen eigenen Ursprung hat oder mitten in der Bewegung beginnt, {}.</translation>
    </message>
    <message>
        <source>add --align</source>
        <translation>ergänzen Sie --align</translation>
    </message>
    <message>
        <source>let the fit align it</source>
        <translation>lassen Sie sie bei der Anpassung ausrichten</translation>
    </message>
    <message>
        <source>No single further unknown would explain it.</source>
        <translation>Keine einzelne weitere Unbekannte würde es erklären.</translation>
    </message>
    <message>
        <source>The model follows the data well, and misses a little.</source>
        <translation>Das Modell folgt den Daten gut und weicht nur wenig ab.</translation>
    </message>
    <message>
        <source>The model misses a good part of the data.</source>
        <translation>Das Modell verfehlt einen guten Teil der Daten.</translation>
    </message>
    <message>
        <source>The model does not describe the data, and the estimates mean nothing. Check the unit, the sign and the bounds.</source>
        <translation>Das Modell beschreibt die Daten nicht, und die Schätzwerte sagen nichts aus. Prüfen Sie Einheit, Vorzeichen und Grenzen.</translation>
    </message>
    <message>
        <source> The standard errors were widened {} times, since neighboring points err alike.</source>
        <translation> Die Standardfehler wurden um den Faktor {} vergrößert, da benachbarte Punkte ähnlich abweichen.</translation>
    </message>
    <message>
        <source>poor fit</source>
        <translation>schlechte Anpassung</translation>
    </message>
    <message>
        <source>The residual of {} is not noise: it is {} rms, or {} of the signal. {} {}{}</source>
        <translation>Das Residuum von {} ist kein Rauschen: Es beträgt {} (RMS) oder {} des Signals. {} {}{}</translation>
    </message>
    <message>
        <source>points left out</source>
        <translation>Punkte ausgelassen</translation>
    </message>
    <message>
        <source>The run has no value for {} of the {} points of {}, as before its start or after its end. They were left out.</source>
        <translation>Der Lauf hat für {} der {} Punkte von {} keinen Wert, etwa vor seinem Start oder nach seinem Ende. Sie wurden ausgelassen.</translation>
    </message>
    <message>
        <source>The points miss the model by {} times their uncertainties. Either the model misses something, or the uncertainties, and with them the standard errors, are too small by that factor.</source>
        <translation>Die Punkte weichen um das {}-Fache ihrer Unsicherheiten vom Modell ab. Entweder fehlt dem Modell etwas, oder die Unsicherheiten und damit die Standardfehler sind um diesen Faktor zu klein.</translation>
    </message>
    <message>
        <source>not converged</source>
        <translation>nicht konvergiert</translation>
    </message>
    <message>
        <source>The fit was still improving when it ended. Try narrower bounds, fewer unknowns or a shorter window.</source>
        <translation>Die Anpassung wurde am Ende noch besser. Versuchen Sie engere Grenzen, weniger Unbekannte oder ein kürzeres Zeitfenster.</translation>
    </message>
    <message>
        <source>row {} ({} {}: {})</source>
        <translation>Zeile {} ({} {}: {})</translation>
    </message>
    <message>
        <source>{} is given in each trial. Allowed: fitting any other parameter</source>
        <translation>{} ist in jedem Versuch vorgegeben. Erlaubt: jeden anderen Parameter anpassen</translation>
    </message>
    <message numerus="yes">
        <source>too few trials: {} results can be compared. Allowed: at least {}{}</source>
        <comment>too few trials: {} result can be compared. Allowed: at least {}{}</comment>
        <translation>
            <numerusform>zu wenige Versuche: {} Ergebnis ist vergleichbar. Erlaubt: mindestens {}{}</numerusform>
            <numerusform>zu wenige Versuche: {} Ergebnisse sind vergleichbar. Erlaubt: mindestens {}{}</numerusform>
        </translation>
    </message>
    <message>
        <source>. The model has none for {}</source>
        <translation>. Das Modell liefert keines für {}</translation>
    </message>
    <message>
        <source>The model has no {} for {}. Such trials were left out.</source>
        <translation>Das Modell liefert keinen Wert von {} für {}. Solche Versuche wurden ausgelassen.</translation>
    </message>
    <message>
        <source>{} is auto, and has no number to spread around. Allowed: a number for it</source>
        <translation>{} ist auto und hat keine Zahl, um die gestreut werden könnte. Erlaubt: dafür eine Zahl</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>{} cannot have a tolerance, since it is {}. Allowed: a parameter that takes any number</source>
        <translation>{} kann keine Toleranz haben, denn der Wert ist {}. Erlaubt: ein Parameter, der beliebige Zahlen annimmt</translation>
    </message>
    <message>
        <source>spread {} has no width. Allowed: NAME=WIDTH, or NAME=WIDTH:normal</source>
        <translation>spread {} hat keine Breite. Erlaubt: NAME=BREITE oder NAME=BREITE:normal</translation>
    </message>
    <message>
        <source>kind of spread</source>
        <translation>Verteilungsart</translation>
    </message>
    <message>
        <source>σ {}</source>
        <translation>σ {}</translation>
    </message>
    <message>
        <source>± {}</source>
        <translation>± {}</translation>
    </message>
    <message>
        <source>{} parameters have a tolerance. Allowed: from 1 to {}{}</source>
        <translation>{} Parameter haben eine Toleranz. Erlaubt: 1 bis {}{}</translation>
    </message>
    <message>
        <source>, each as --spread NAME=WIDTH</source>
        <translation>, jeweils als --spread NAME=BREITE</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>nothing feasible was found in {} runs</source>
        <translation>in {} Läufen wurde nichts Zulässiges gefunden</translation>
    </message>
    <message>
        <source>{}. For example, the run with {} {}</source>
        <translation>{}. Ein Beispiel: Der Lauf mit {} {}</translation>
    </message>
    <message>
        <source>{}. The nearest, with {}, has {} = {}, where at most {} is required</source>
        <translation>{}. Der nächstliegende, mit {}, hat {} = {}, verlangt ist aber höchstens {}</translation>
    </message>
    <message>
        <source>{}. The nearest, with {}, has {} = {}, where at least {} is required</source>
        <translation>{}. Der nächstliegende, mit {}, hat {} = {}, verlangt ist aber mindestens {}</translation>
    </message>
    <message>
        <source>{}. The nearest, with {}, has {} = {}, where the target is {}</source>
        <translation>{}. Der nächstliegende, mit {}, hat {} = {}, der Zielwert ist aber {}</translation>
    </message>
    <message>
        <source>The search ran out of runs before it settled. Narrower ranges may give a better answer.</source>
        <translation>Der Suche gingen die Läufe aus, bevor sie konvergierte. Engere Bereiche können eine bessere Lösung liefern.</translation>
    </message>
    <message>
        <source>untrusted optimum</source>
        <translation>Optimum nicht verlässlich</translation>
    </message>
    <message>
        <source>The accuracy check does not bear this answer out. {}</source>
        <translation>Die Genauigkeitsprüfung bestätigt diese Lösung nicht. {}</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>ohne Wirkung</translation>
    </message>
    <message>
        <source>{} does not change {} here, so its value is no better than any other.</source>
        <translation>{} ändert {} hier nicht, der Wert ist also nicht besser als jeder andere.</translation>
    </message>
    <message>
        <source>with {} = {} it is {}</source>
        <translation>mit {} = {} lautet er {}</translation>
    </message>
    <message>
        <source>on a cliff</source>
        <translation>auf der Kippe</translation>
    </message>
    <message>
        <source>A step of 1% changes the outcome from {}: {}. A real machine needs a margin, so narrow the bounds or add a limit.</source>
        <translation>Ein Schritt von 1% ändert den Ausgang {}: {}. Eine echte Maschine braucht Spielraum; engen Sie die Grenzen ein oder fügen Sie eine Bedingung hinzu.</translation>
    </message>
    <message>
        <source>It could not be made: {}</source>
        <translation>Sie war nicht möglich: {}</translation>
    </message>
    <message>
        <source>Try {}.</source>
        <translation>Versuchen Sie {}.</translation>
    </message>
    <message>
        <source>Its {} of {} may be off by {}. {}</source>
        <translation>{} = {} kann um {} abweichen. {}</translation>
    </message>
    <message>
        <source>A second run has no {}. {}</source>
        <translation>Ein zweiter Lauf hat keinen Wert für {}. {}</translation>
    </message>
    <message>
        <source>no design was found of which 95% of the builds work. The nearest, with {}, has {}. Try tighter tolerances, or wider bounds</source>
        <translation>es wurde kein Entwurf gefunden, bei dem 95% der Exemplare funktionieren. Der nächstliegende, mit {}, erreicht {}. Versuchen Sie engere Toleranzen oder weitere Grenzen</translation>
    </message>
    <message>
        <source>result or parameter</source>
        <translation>Ergebnis oder Parameter</translation>
    </message>
    <message>
        <source>in the limit on {}: {}</source>
        <translation>in der Bedingung für {}: {}</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>vary {} does not have two bounds. Allowed: {}</source>
        <translation>vary {} hat nicht zwei Grenzen. Erlaubt: {}</translation>
    </message>
    <message>
        <source>{}{} is not a limit. Allowed: &apos;RESULT&lt;=VALUE&apos; or &apos;RESULT&gt;=VALUE&apos;{}; each side may be a formula</source>
        <translation>{}{} ist keine Bedingung. Erlaubt: &apos;ERGEBNIS&lt;=WERT&apos; oder &apos;ERGEBNIS&gt;=WERT&apos;{}; jede Seite darf eine Formel sein</translation>
    </message>
    <message>
        <source>require </source>
        <translation>require </translation>
    </message>
    <message>
        <source>, in quotes for the shell</source>
        <translation>, für die Shell in Anführungszeichen</translation>
    </message>
    <message>
        <source>{} has more than one comparison. Allowed: one in each limit, so give two limits</source>
        <translation>{} enthält mehr als einen Vergleich. Erlaubt: einer je Bedingung; geben Sie also zwei Bedingungen an</translation>
    </message>
    <message>
        <source>target {} has no value. Allowed: RESULT=VALUE</source>
        <translation>target {} hat keinen Wert. Erlaubt: ERGEBNIS=WERT</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielwert</translation>
    </message>
    <message>
        <source>nothing is varied. Allowed: {}</source>
        <translation>nichts wird variiert. Erlaubt: {}</translation>
    </message>
    <message>
        <source>was refused: {}</source>
        <translation>wurde abgelehnt: {}</translation>
    </message>
    <message>
        <source>has no {}; its outcome is {}</source>
        <translation>hat keinen Wert für {}; sein Ausgang ist {}</translation>
    </message>
    <message>
        <source>has no value for {}</source>
        <translation>hat keinen Wert für {}</translation>
    </message>
    <message>
        <source>has the warning {}, and warnings are not allowed</source>
        <translation>hat die Warnung {}, und Warnungen sind nicht zugelassen</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Second derivative</source>
        <translation>Zweite Ableitung</translation>
    </message>
    <message>
        <source>First slope</source>
        <translation>Anfangssteigung</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Decay rate</source>
        <translation>Abklingkonstante</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parabel</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Damped sine</source>
        <translation>Gedämpfter Sinus</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message numerus="yes">
        <source>the span has {} points. Allowed: at least {} for this curve, at different times</source>
        <comment>the span has {} point. Allowed: at least {} for this curve, at different times</comment>
        <translation>
            <numerusform>der Abschnitt hat {} Punkt. Erlaubt: für diese Kurve mindestens {}, zu verschiedenen Zeiten</numerusform>
            <numerusform>der Abschnitt hat {} Punkte. Erlaubt: für diese Kurve mindestens {}, zu verschiedenen Zeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>vary {} is neither a range nor a list. Allowed: {}</source>
        <translation>vary {} ist weder ein Bereich noch eine Liste. Erlaubt: {}</translation>
    </message>
    <message>
        <source>vary {}</source>
        <translation>vary {}</translation>
    </message>
    <message>
        <source>there are no values. Allowed: at least one</source>
        <translation>es gibt keine Werte. Erlaubt: mindestens einer</translation>
    </message>
    <message>
        <source>a logarithmic range cannot reach 0. Allowed: a start above 0</source>
        <translation>ein logarithmischer Bereich kann 0 nicht erreichen. Erlaubt: ein Anfang über 0</translation>
    </message>
    <message>
        <source>the range has too few whole numbers. Allowed: a count up to {}</source>
        <translation>der Bereich hat zu wenige ganze Zahlen. Erlaubt: eine Anzahl bis {}</translation>
    </message>
    <message>
        <source>a panel varies {} parameters. Allowed: 1 or 2</source>
        <translation>ein Teilbild variiert {} Parameter. Erlaubt: 1 oder 2</translation>
    </message>
    <message>
        <source>a panel draws nothing. Allowed: one result, or one channel</source>
        <translation>ein Teilbild zeigt nichts. Erlaubt: ein Ergebnis oder ein Kanal</translation>
    </message>
    <message>
        <source>a panel draws both a result and a channel. Allowed: one result, or one channel</source>
        <translation>ein Teilbild zeigt ein Ergebnis und einen Kanal zugleich. Erlaubt: ein Ergebnis oder ein Kanal</translation>
    </message>
    <message>
        <source>a panel draws {} for {} runs. Allowed: at most {} time histories</source>
        <translation>ein Teilbild zeigt {} für {} Läufe. Erlaubt: höchstens {} Zeitverläufe</translation>
    </message>
    <message>
        <source>overlay = {} has no axis here. Allowed: on a map of a result over two parameters, a result with the unit of one of them; beside curves, a result with their unit</source>
        <translation>overlay = {} hat hier keine Achse. Erlaubt: auf der Karte eines Ergebnisses über zwei Parametern ein Ergebnis mit der Einheit eines der beiden; neben Kurven ein Ergebnis mit deren Einheit</translation>
    </message>
    <message>
        <source>the study has {} panels. Allowed: up to {}</source>
        <translation>die Studie hat {} Teilbilder. Erlaubt: bis zu {}</translation>
    </message>
    <message>
        <source>the study takes {} runs. Allowed: at most {}</source>
        <translation>die Studie braucht {} Läufe. Erlaubt: höchstens {}</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>varying {} takes {} runs. Allowed: at most {}</source>
        <translation>das Variieren von {} braucht {} Läufe. Erlaubt: höchstens {}</translation>
    </message>
    <message>
        <source>cannot write &apos;{}&apos;: {}</source>
        <translation>&apos;{}&apos; lässt sich nicht schreiben: {}</translation>
    </message>
    <message>
        <source>cannot write to standard output: {}</source>
        <translation>Schreiben auf die Standardausgabe ist nicht möglich: {}</translation>
    </message>
    <message>
        <source>the encoding {} is unknown. Allowed: a name such as UTF-8, Windows-1251 or Shift_JIS</source>
        <translation>die Kodierung {} ist unbekannt. Erlaubt: ein Name wie UTF-8, Windows-1251 oder Shift_JIS</translation>
    </message>
    <message>
        <source>{}, line {}: {}</source>
        <translation>{}, Zeile {}: {}</translation>
    </message>
    <message>
        <source>{} is too large. Allowed: up to {} MB for {}</source>
        <translation>{} ist zu groß. Erlaubt: bis zu {} MB für {}</translation>
    </message>
    <message>
        <source>cannot read &apos;{}&apos;: {}</source>
        <translation>&apos;{}&apos; lässt sich nicht lesen: {}</translation>
    </message>
    <message>
        <source>{} is not text in {}. Allowed: the encoding that it was saved in</source>
        <translation>{} ist kein Text in {}. Erlaubt: die Kodierung, in der die Datei gespeichert wurde</translation>
    </message>
    <message>
        <source>{} is not a text file. Allowed: text in UTF-8, UTF-16 or Windows-1252</source>
        <translation>{} ist keine Textdatei. Erlaubt: Text in UTF-8, UTF-16 oder Windows-1252</translation>
    </message>
    <message>
        <source>{}, line {}: the clock starts again, so the table holds {} runs. Allowed: {}</source>
        <translation>{}, Zeile {}: Die Uhr beginnt von vorn, die Tabelle enthält also {} Läufe. Erlaubt: {}</translation>
    </message>
    <message>
        <source>--run N for one of them, or --run all to pool them</source>
        <translation>--run N für einen davon oder --run all, um sie zusammenzufassen</translation>
    </message>
    <message>
        <source>one of them, or all, as the Run</source>
        <translation>einer davon oder alle, unter „Lauf“</translation>
    </message>
    <message>
        <source>{} has no run {}. Allowed: 1 to {}, or all</source>
        <translation>{} hat keinen Lauf {}. Erlaubt: 1 bis {} oder all</translation>
    </message>
    <message>
        <source>In {}, {} may be a unit, but was not understood. The numbers are taken as {}{}.</source>
        <translation>In {} könnte {} eine Einheit sein, wurde aber nicht verstanden. Die Zahlen gelten als {}{}.</translation>
    </message>
    <message>
        <source>; --unit {}=UNIT says otherwise</source>
        <translation>; --unit {}=EINHEIT ändert das</translation>
    </message>
    <message>
        <source>--rate HZ</source>
        <translation>--rate HZ</translation>
    </message>
    <message>
        <source>a rate</source>
        <translation>eine Rate</translation>
    </message>
    <message>
        <source>{} has no time column for {}. Allowed: {}</source>
        <translation>{} hat keine Zeitspalte für {}. Erlaubt: {}</translation>
    </message>
    <message>
        <source>{} {}; or {}</source>
        <translation>{} {}; oder {}</translation>
    </message>
    <message>
        <source>--time with one of</source>
        <translation>--time mit einer von</translation>
    </message>
    <message>
        <source>one of</source>
        <translation>eine von</translation>
    </message>
    <message>
        <source>{}, {}</source>
        <translation>{}, {}</translation>
    </message>
    <message>
        <source>{}: {} has no plain numbers; a unit belongs in the header. Allowed: {}</source>
        <translation>{}: {} enthält keine reinen Zahlen; eine Einheit gehört in die Kopfzeile. Erlaubt: {}</translation>
    </message>
    <message>
        <source>{}, line {}: {} fits more than one column. Allowed: a whole header or a number: {}{}</source>
        <translation>{}, Zeile {}: {} passt auf mehrere Spalten. Erlaubt: eine vollständige Überschrift oder eine Nummer: {}{}</translation>
    </message>
    <message>
        <source>; or --run N, or --run all</source>
        <translation>; oder --run N oder --run all</translation>
    </message>
    <message>
        <source>it has no header</source>
        <translation>es gibt keine Kopfzeile</translation>
    </message>
    <message>
        <source>{} has no column {}</source>
        <translation>{} hat keine Spalte {}</translation>
    </message>
    <message>
        <source>{} has no column {} ({})</source>
        <translation>{} hat keine Spalte {} ({})</translation>
    </message>
    <message>
        <source>{}; did you mean {}? Allowed, by name or number: {}</source>
        <translation>{}; meinten Sie {}? Erlaubt, als Name oder Nummer: {}</translation>
    </message>
    <message>
        <source>{}. Allowed, by name or number: {}</source>
        <translation>{}. Erlaubt, als Name oder Nummer: {}</translation>
    </message>
    <message>
        <source>{} belongs to another run than {}. Allowed: a column beside it</source>
        <translation>{} gehört zu einem anderen Lauf als {}. Erlaubt: eine Spalte daneben</translation>
    </message>
    <message>
        <source>{}, line {}: the uncertainty is {}. Allowed: a number above 0</source>
        <translation>{}, Zeile {}: Die Unsicherheit ist {}. Erlaubt: eine Zahl über 0</translation>
    </message>
    <message>
        <source>{}, taken as {},</source>
        <translation>{}, gelesen als {},</translation>
    </message>
    <message numerus="yes">
        <source>{} against {}: {} rows used, {} skipped</source>
        <comment>{} against {}: {} row used, {} skipped</comment>
        <translation>
            <numerusform>{} über {}: {} Zeile verwendet, {} übersprungen</numerusform>
            <numerusform>{} über {}: {} Zeilen verwendet, {} übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>the rate</source>
        <translation>der Rate</translation>
    </message>
    <message>
        <source>{} (the first is line {})</source>
        <translation>{} (zuerst Zeile {})</translation>
    </message>
    <message>
        <source>{} (line {})</source>
        <translation>{} (Zeile {})</translation>
    </message>
    <message>
        <source>a data file</source>
        <translation>eine Datendatei</translation>
    </message>
    <message>
        <source>{} has no rows of numbers. Allowed: a table with a column of times and a column of values{}</source>
        <translation>{} hat keine Zeilen mit Zahlen. Erlaubt: eine Tabelle mit einer Spalte für Zeiten und einer für Werte{}</translation>
    </message>
    <message>
        <source>; --delimiter and --decimal say how it is written</source>
        <translation>; --delimiter und --decimal geben die Schreibweise an</translation>
    </message>
    <message>
        <source>Say which is the decimal mark{}</source>
        <translation>Geben Sie das Dezimalzeichen an{}</translation>
    </message>
    <message>
        <source>: --decimal . or --decimal ,</source>
        <translation>: --decimal . oder --decimal ,</translation>
    </message>
    <message>
        <source>there are too many columns. Allowed: up to {}</source>
        <translation>es gibt zu viele Spalten. Erlaubt: bis zu {}</translation>
    </message>
    <message>
        <source>line {} has {} names, but line {} has {} cells</source>
        <translation>Zeile {} hat {} Namen, aber Zeile {} hat {} Zellen</translation>
    </message>
    <message>
        <source>{} may have a decimal mark or a thousands separator. {}</source>
        <translation>{} kann ein Dezimalzeichen oder ein Tausendertrennzeichen enthalten. {}</translation>
    </message>
    <message>
        <source>its commas seem to be both decimal marks and delimiters, so the numbers cannot be told apart. Save it with semicolons or tabs, or {} if they are whole numbers</source>
        <translation>die Kommas scheinen Dezimal- und Trennzeichen zugleich zu sein, daher lassen sich die Zahlen nicht trennen. Speichern Sie mit Semikolons oder Tabulatoren, oder {}, falls es ganze Zahlen sind</translation>
    </message>
    <message>
        <source>give --decimal .</source>
        <translation>geben Sie --decimal . an</translation>
    </message>
    <message>
        <source>choose the decimal point</source>
        <translation>wählen Sie den Dezimalpunkt</translation>
    </message>
    <message>
        <source>line {}: {} has a &apos;{}&apos;, but other numbers have the decimal mark &apos;{}&apos;. {}</source>
        <translation>Zeile {}: {} enthält &apos;{}&apos;, aber andere Zahlen haben das Dezimalzeichen &apos;{}&apos;. {}</translation>
    </message>
    <message>
        <source>there are too many cells. Allowed: up to {}</source>
        <translation>es gibt zu viele Zellen. Erlaubt: bis zu {}</translation>
    </message>
    <message>
        <source>the sheet {} was read, of {}{}</source>
        <translation>gelesen wurde das Blatt {}; vorhanden: {}{}</translation>
    </message>
    <message>
        <source>; --sheet NAME chooses another</source>
        <translation>; --sheet NAME wählt ein anderes</translation>
    </message>
    <message>
        <source>{} is not UTF-8, and was read as {}{}</source>
        <translation>{} ist nicht UTF-8 und wurde als {} gelesen{}</translation>
    </message>
    <message>
        <source>; --encoding NAME says otherwise</source>
        <translation>; --encoding NAME ändert das</translation>
    </message>
    <message>
        <source>{} is damaged ({}). Allowed: a workbook that a spreadsheet opens; save it again</source>
        <translation>{} ist beschädigt ({}). Erlaubt: eine Arbeitsmappe, die eine Tabellenkalkulation öffnen kann; speichern Sie sie erneut</translation>
    </message>
    <message>
        <source>an unpacked workbook</source>
        <translation>eine entpackte Arbeitsmappe</translation>
    </message>
    <message>
        <source>{} is an old xls workbook, or one with a password. Allowed: xlsx, ods or text; open it in a spreadsheet, and save it as one of those</source>
        <translation>{} ist eine alte xls-Arbeitsmappe oder hat ein Passwort. Erlaubt: xlsx, ods oder Text; öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie in einem dieser Formate</translation>
    </message>
    <message>
        <source>{} is a video. Allowed: a table; follow the motion in a program such as Tracker, and export its table</source>
        <translation>{} ist ein Video. Erlaubt: eine Tabelle; verfolgen Sie die Bewegung in einem Programm wie Tracker und exportieren Sie dessen Tabelle</translation>
    </message>
    <message>
        <source>{} has no sheet {}, since it is text. Allowed: a sheet of an xlsx or ods workbook</source>
        <translation>{} ist Text und hat daher kein Blatt {}. Erlaubt: ein Blatt einer xlsx- oder ods-Arbeitsmappe</translation>
    </message>
    <message>
        <source>{} is a zip archive, but no workbook. Allowed: xlsx, ods or text; unpack it, or export the table as CSV</source>
        <translation>{} ist ein ZIP-Archiv, aber keine Arbeitsmappe. Erlaubt: xlsx, ods oder Text; entpacken Sie es oder exportieren Sie die Tabelle als CSV</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>{}. Or match it to a channel of that kind: {}</source>
        <translation>{}. Oder ordnen Sie die Spalte einem Kanal dieser Art zu: {}</translation>
    </message>
    <message>
        <source>the unit of column {}: {}{}</source>
        <translation>Einheit der Spalte {}: {}{}</translation>
    </message>
    <message>
        <source>, with --unit {}=UNIT</source>
        <translation>, mit --unit {}=EINHEIT</translation>
    </message>
    <message>
        <source>the data for {}: {}</source>
        <translation>Daten für {}: {}</translation>
    </message>
    <message>
        <source>it has {} times and {} values. Allowed: equally many, and at least one</source>
        <translation>es gibt {} Zeiten und {} Werte. Erlaubt: gleich viele, mindestens je 1</translation>
    </message>
    <message>
        <source>scale = {}. Allowed: a number other than 0</source>
        <translation>scale = {}. Erlaubt: eine Zahl ungleich 0</translation>
    </message>
    <message>
        <source>a number is too large. Allowed: up to 1e100</source>
        <translation>eine Zahl ist zu groß. Erlaubt: bis 1e100</translation>
    </message>
    <message>
        <source>its times fall. Allowed: times in rising order</source>
        <translation>die Zeiten nehmen ab. Erlaubt: Zeiten in aufsteigender Folge</translation>
    </message>
    <message>
        <source>sigma = {}. Allowed: a number above 0</source>
        <translation>sigma = {}. Erlaubt: eine Zahl über 0</translation>
    </message>
    <message>
        <source>an uncertainty is missing or not positive. Allowed: one above 0 for each value</source>
        <translation>eine Unsicherheit fehlt oder ist nicht positiv. Erlaubt: für jeden Wert eine über 0</translation>
    </message>
    <message>
        <source>the window is from {} s to {} s. Allowed: a start before its end</source>
        <translation>das Zeitfenster reicht von {} s bis {} s. Erlaubt: ein Anfang vor dem Ende</translation>
    </message>
    <message>
        <source>{} = {}. Allowed: &apos;,&apos;, &apos;;&apos;, &apos;|&apos;, &apos;:&apos;, tab or space</source>
        <translation>{} = {}. Erlaubt: &apos;,&apos;, &apos;;&apos;, &apos;|&apos;, &apos;:&apos;, tab oder space</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>{} = {}. Allowed: &apos;.&apos; or &apos;,&apos;</source>
        <translation>{} = {}. Erlaubt: &apos;.&apos; oder &apos;,&apos;</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>the trials have {} settings and {} results, in {} rows. Allowed: at least one of each, and up to {} rows</source>
        <translation>die Versuche haben {} Einstellungen und {} Ergebnisse in {} Zeilen. Erlaubt: von beidem mindestens eins, und bis zu {} Zeilen</translation>
    </message>
    <message>
        <source>the trials have {} twice, or not in every row. Allowed: one value in each of the {}</source>
        <translation>die Versuche enthalten {} doppelt oder nicht in jeder Zeile. Erlaubt: ein Wert in jeder der {} Zeilen</translation>
    </message>
    <message>
        <source>measured result</source>
        <translation>Messergebnis</translation>
    </message>
    <message>
        <source>{} stands under another header than the rest. Allowed: columns side by side</source>
        <translation>{} steht unter einer anderen Kopfzeile als der Rest. Erlaubt: Spalten nebeneinander</translation>
    </message>
    <message numerus="yes">
        <source>{} trials</source>
        <comment>{} trial</comment>
        <translation>
            <numerusform>{} Versuch</numerusform>
            <numerusform>{} Versuche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} lines skipped ({})</source>
        <comment>{} line skipped ({})</comment>
        <translation>
            <numerusform>{} Zeile übersprungen ({})</numerusform>
            <numerusform>{} Zeilen übersprungen ({})</numerusform>
        </translation>
    </message>
    <message>
        <source>{} taken as {}</source>
        <translation>{} gelesen als {}</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>it is not there any more</source>
        <translation>das ist nicht mehr vorhanden</translation>
    </message>
    <message>
        <source>{} is empty. Allowed: a value, since it cannot be left out</source>
        <translation>{} ist leer. Erlaubt: ein Wert, da die Angabe nicht fehlen darf</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>Gesamtlänge</translation>
    </message>
    <message>
        <source>it lies across the ground, or is fixed on it. Move it clear first</source>
        <translation>das Teil schneidet den Boden oder ist daran befestigt. Bewegen Sie es zuerst davon weg</translation>
    </message>
    <message>
        <source>there is no run to export</source>
        <translation>es gibt keinen Lauf zum Exportieren</translation>
    </message>
    <message>
        <source>there is no run to show</source>
        <translation>es gibt keinen Lauf zum Anzeigen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>a start at {} leaves nothing to draw. Allowed: a time before {}</source>
        <translation>bei einem Anfang bei {} bleibt nichts zu zeichnen. Erlaubt: eine Zeit vor {}</translation>
    </message>
    <message>
        <source>no channel is chosen. Allowed: one or more</source>
        <translation>es ist kein Kanal gewählt. Erlaubt: mindestens einer</translation>
    </message>
    <message>
        <source>size = {}. Allowed: WIDTHxHEIGHT, such as 1280x720, each from {} to {} pixels</source>
        <translation>size = {}. Erlaubt: BREITExHÖHE, z. B. 1280x720, jeweils von {} bis {} Pixel</translation>
    </message>
    <message>
        <source>the file name {} does not tell a format that can be written. Allowed: a name that ends in .{}</source>
        <translation>der Dateiname {} nennt kein Format, das sich schreiben lässt. Erlaubt: ein Name mit der Endung .{}</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of {}x{} pixels</source>
        <translation>der Arbeitsspeicher reicht nicht für ein Bild mit {}x{} Pixeln</translation>
    </message>
    <message>
        <source>the picture could not be encoded as PNG</source>
        <translation>das Bild ließ sich nicht als PNG kodieren</translation>
    </message>
    <message>
        <source>ffmpeg could not write the movie: {}</source>
        <translation>das Video ließ sich mit ffmpeg nicht schreiben: {}</translation>
    </message>
    <message>
        <source>speed = {}. Allowed: a number above 0</source>
        <translation>speed = {}. Erlaubt: eine Zahl über 0</translation>
    </message>
    <message>
        <source>fps = {}. Allowed: a whole number from 1 to {}</source>
        <translation>fps = {}. Erlaubt: eine ganze Zahl von 1 bis {}</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>at this speed and {} = {}, the run&apos;s {} take too many frames. Allowed: at most {}; use a higher speed, a lower {} or a shorter duration</source>
        <translation>bei diesem Tempo und {} = {} brauchen die {} des Laufs zu viele Bilder. Erlaubt: höchstens {}; wählen Sie ein höheres Tempo, weniger {} oder eine kürzere Dauer</translation>
    </message>
    <message>
        <source>movies need the ffmpeg program; install it with &apos;sudo apt install ffmpeg&apos;. Without it, a file name that ends in .png gives the frames as pictures</source>
        <translation>Videos brauchen das Programm ffmpeg; installieren Sie es mit &apos;sudo apt install ffmpeg&apos;. Ohne es liefert ein Dateiname mit der Endung .png die Einzelbilder</translation>
    </message>
    <message>
        <source>This lesson</source>
        <translation>Diese Lektion</translation>
    </message>
    <message>
        <source>{} is taken. Allowed: another name</source>
        <translation>{} ist vergeben. Erlaubt: ein anderer Name</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Slider from</source>
        <translation>Regler von</translation>
    </message>
    <message>
        <source>Slider to</source>
        <translation>Regler bis</translation>
    </message>
    <message>
        <source>The cursor&apos;s time</source>
        <translation>Zeit des Cursors</translation>
    </message>
    <message>
        <source>Spectrum of {}</source>
        <translation>Spektrum von {}</translation>
    </message>
    <message>
        <source>{} against {}</source>
        <translation>{} über {}</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Tension colors</source>
        <translation>Spannungsfarben</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Theorie</translation>
    </message>
    <message numerus="yes">
        <source>, at {} points</source>
        <comment>, at {} point</comment>
        <translation>
            <numerusform>, an {} Punkt</numerusform>
            <numerusform>, an {} Punkten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Estimates from {} points, with standard errors</source>
        <comment>Estimates from {} point</comment>
        <translation>
            <numerusform>Schätzwerte aus {} Punkt</numerusform>
            <numerusform>Schätzwerte aus {} Punkten, mit Standardfehlern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>χ² is {}, with {} degrees of freedom</source>
        <comment>χ² is {}, with {} degree of freedom</comment>
        <translation>
            <numerusform>χ² ist {}, bei {} Freiheitsgrad</numerusform>
            <numerusform>χ² ist {}, bei {} Freiheitsgraden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{}, fitted to {} points</source>
        <comment>{}, fitted to {} point</comment>
        <translation>
            <numerusform>{}, an {} Punkt angepasst</numerusform>
            <numerusform>{}, an {} Punkte angepasst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} points.</source>
        <comment>{} point.</comment>
        <translation>
            <numerusform>{} Punkt.</numerusform>
            <numerusform>{} Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no clock. Choose a time column, or type the rate of the rows</source>
        <translation>Es fehlt eine Uhr. Wählen Sie eine Zeitspalte oder geben Sie die Rate der Zeilen ein</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>No row lies in the time window. The times run from {} to {}</source>
        <translation>Keine Zeile liegt im Zeitfenster. Die Zeiten reichen von {} bis {}</translation>
    </message>
    <message>
        <source>Reading was canceled. Choose the delimiter or the decimal mark to read again</source>
        <translation>Das Lesen wurde abgebrochen. Wählen Sie das Trenn- oder Dezimalzeichen, um erneut zu lesen</translation>
    </message>
    <message numerus="yes">
        <source>{} in {} columns</source>
        <comment>{} in {} column</comment>
        <translation>
            <numerusform>{} in {} Spalte</numerusform>
            <numerusform>{} in {} Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} rows</source>
        <comment>{} row</comment>
        <translation>
            <numerusform>{} Zeile</numerusform>
            <numerusform>{} Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} runs, one below another</source>
        <comment>{} run</comment>
        <translation>
            <numerusform>{} Lauf</numerusform>
            <numerusform>{} Läufe untereinander</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} other lines skipped</source>
        <comment>{} other line skipped</comment>
        <translation>
            <numerusform>{} weitere Zeile übersprungen</numerusform>
            <numerusform>{} weitere Zeilen übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>the printer cannot be reached</source>
        <translation>der Drucker ist nicht erreichbar</translation>
    </message>
    <message numerus="yes">
        <source>{} builds. Click a bar to play one.</source>
        <comment>{} build. Click the bar to play it.</comment>
        <translation>
            <numerusform>{} Exemplar. Ein Klick auf den Balken spielt es ab.</numerusform>
            <numerusform>{} Exemplare. Ein Klick auf einen Balken spielt eines ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>no parameter is to be chosen. Allowed: one or more</source>
        <translation>es ist kein Parameter zu bestimmen. Erlaubt: mindestens einer</translation>
    </message>
    <message numerus="yes">
        <source>{} runs</source>
        <comment>{} run</comment>
        <translation>
            <numerusform>{} Lauf</numerusform>
            <numerusform>{} Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>{} is held twice. Allowed: each parameter once</source>
        <translation>{} wird doppelt festgehalten. Erlaubt: jeder Parameter einmal</translation>
    </message>
    <message>
        <source>the study takes {} runs. Allowed: at most {} in the window, and {} from the command line</source>
        <translation>die Studie braucht {} Läufe. Erlaubt: höchstens {} im Fenster und {} auf der Kommandozeile</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
    <message>
        <source>{} from {}</source>
        <translation>{} ab {}</translation>
    </message>
    <message>
        <source>{} at {}</source>
        <translation>{} bei {}</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
</context>
<context>
    <name>file: A bounce that turns into a swing</name>
    <message>
        <source>A bounce that turns into a swing</source>
        <translation>Aus Federn wird Pendeln</translation>
    </message>
    <message>
        <source>You pull the square down by 10 cm and let go, but your hand is 1 cm to one side. How far does it ever get to the side?</source>
        <translation>Sie ziehen das Quadrat 10 cm nach unten und lassen los, aber Ihre Hand ist 1 cm zur Seite versetzt. Wie weit kommt es höchstens zur Seite?</translation>
    </message>
</context>
<context>
    <name>file: A push gives opposed wheels angular momentum (Figure 6)</name>
    <message>
        <source>A push gives opposed wheels angular momentum (Figure 6)</source>
        <translation>Ein Schub gibt gegensinnigen Rädern Drehimpuls (Abbildung 6)</translation>
    </message>
    <message>
        <source>Two opposed wheels</source>
        <translation>Zwei gegensinnige Räder</translation>
    </message>
</context>
<context>
    <name>file: A straighter start</name>
    <message>
        <source>A straighter start</source>
        <translation>Ein geraderer Start</translation>
    </message>
</context>
<context>
    <name>file: A tower with no angular momentum</name>
    <message>
        <source>A tower with no angular momentum</source>
        <translation>Ein Turm ohne Drehimpuls</translation>
    </message>
    <message>
        <source>Two equal wheels spin in opposite senses, so their angular momenta add up to zero. Does the tower fall when it is pushed?</source>
        <translation>Zwei gleiche Räder drehen gegensinnig, ihre Drehimpulse addieren sich also zu null. Fällt der Turm, wenn er angeschoben wird?</translation>
    </message>
</context>
<context>
    <name>file: A trebuchet for a 1 m cube</name>
    <message>
        <source>A trebuchet for a 1 m cube</source>
        <translation>Ein Trebuchet für einen 1-m-Würfel</translation>
    </message>
    <message>
        <source>A 3 kg counterweight throws a tennis ball. Study &gt; Scatter shows how 1,000 builds of it would do.</source>
        <translation>Ein Gegengewicht von 3 kg wirft einen Tennisball. Studie &gt; Streuung zeigt, wie 1000 Exemplare davon abschneiden würden.</translation>
    </message>
    <message>
        <source>Density of the wood</source>
        <translation>Dichte des Holzes</translation>
    </message>
    <message>
        <source>Arm thickness</source>
        <translation>Armdicke</translation>
    </message>
    <message>
        <source>Arm depth</source>
        <translation>Armhöhe</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
</context>
<context>
    <name>file: A trebuchet on the Moon</name>
    <message>
        <source>A trebuchet on the Moon</source>
        <translation>Ein Trebuchet auf dem Mond</translation>
    </message>
    <message>
        <source>On Earth, without air, this machine throws a golf ball 74 m. How far does it throw on the Moon, where gravity is a sixth as strong?</source>
        <translation>Auf der Erde wirft diese Maschine einen Golfball ohne Luft 74 m weit. Wie weit wirft sie auf dem Mond, wo die Gravitation nur ein Sechstel so stark ist?</translation>
    </message>
</context>
<context>
    <name>file: A trebuchet with a pine arm</name>
    <message>
        <source>A trebuchet with a pine arm</source>
        <translation>Ein Trebuchet mit Kiefernholzarm</translation>
    </message>
    <message>
        <source>The arm&apos;s mass and inertia follow its length, and so do the rail and the sling.</source>
        <translation>Masse und Trägheitsmoment des Arms folgen seiner Länge, ebenso Schiene und Schleuder.</translation>
    </message>
    <message>
        <source>Density of the wood</source>
        <translation>Dichte des Holzes</translation>
    </message>
    <message>
        <source>Arm thickness</source>
        <translation>Armdicke</translation>
    </message>
    <message>
        <source>Arm depth</source>
        <translation>Armhöhe</translation>
    </message>
    <message>
        <source>Peak bending stress</source>
        <translation>Max. Biegespannung</translation>
    </message>
</context>
<context>
    <name>file: Atwood&apos;s machine</name>
    <message>
        <source>Atwood&apos;s machine</source>
        <translation>Atwoodsche Fallmaschine</translation>
    </message>
    <message>
        <source>Two nearly equal masses dilute gravity until a stopwatch can measure it.</source>
        <translation>Zwei fast gleiche Massen verlangsamen den Fall, bis eine Stoppuhr ihn messen kann.</translation>
    </message>
    <message>
        <source>Left mass</source>
        <translation>Linke Masse</translation>
    </message>
    <message>
        <source>Right mass</source>
        <translation>Rechte Masse</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Fallstrecke</translation>
    </message>
    <message>
        <source>left_pulley</source>
        <translation>Rolle links</translation>
    </message>
    <message>
        <source>right_pulley</source>
        <translation>Rolle rechts</translation>
    </message>
    <message>
        <source>left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>cord</source>
        <translation>Schnur</translation>
    </message>
    <message>
        <source>fallen</source>
        <translation>Gefallen</translation>
    </message>
    <message>
        <source>Time to fall</source>
        <translation>Fallzeit</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Zugkraft</translation>
    </message>
</context>
<context>
    <name>file: Bouncing ball</name>
    <message>
        <source>Bouncing ball</source>
        <translation>Springender Ball</translation>
    </message>
    <message>
        <source>Each bounce keeps the same share of the height, yet the endless bounces are over in a few seconds.</source>
        <translation>Jeder Sprung behält denselben Anteil der Höhe, und doch sind die unendlich vielen Sprünge nach wenigen Sekunden vorbei.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>Toss, sideways</source>
        <translation>Wurf, seitlich</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>bounce</source>
        <translation>Aufprall</translation>
    </message>
    <message>
        <source>First rebound</source>
        <translation>Erster Rücksprung</translation>
    </message>
    <message>
        <source>At rest by, in theory</source>
        <translation>In Ruhe nach, Theorie</translation>
    </message>
</context>
<context>
    <name>file: Box on an incline</name>
    <message>
        <source>Box on an incline</source>
        <translation>Kiste auf schiefer Ebene</translation>
    </message>
    <message>
        <source>Steepen the slope until the box lets go: that angle has the static friction as its tangent.</source>
        <translation>Machen Sie die Ebene steiler, bis die Kiste rutscht: Der Tangens dieses Winkels ist die Haftreibungszahl.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Sliding friction</source>
        <translation>Gleitreibung</translation>
    </message>
    <message>
        <source>Static friction, beyond that</source>
        <translation>Haftreibung, zusätzlich</translation>
    </message>
    <message>
        <source>Push, downhill</source>
        <translation>Schub, hangabwärts</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>heel</source>
        <translation>Ferse</translation>
    </message>
    <message>
        <source>toe</source>
        <translation>Fußspitze</translation>
    </message>
    <message>
        <source>over_toe</source>
        <translation>Über Fußspitze</translation>
    </message>
    <message>
        <source>over_heel</source>
        <translation>Über Ferse</translation>
    </message>
    <message>
        <source>ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>down</source>
        <translation>Angekommen</translation>
    </message>
    <message>
        <source>Time to the bottom</source>
        <translation>Zeit bis unten</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>Endtempo</translation>
    </message>
    <message>
        <source>Steepest slope that holds it</source>
        <translation>Größte Neigung ohne Rutschen</translation>
    </message>
</context>
<context>
    <name>file: Cart and pole</name>
    <message>
        <source>Cart and pole</source>
        <translation>Wagen mit Stab</translation>
    </message>
    <message>
        <source>A force that follows the lean keeps the pole up. Weaken it until the pole falls, or grab the tip.</source>
        <translation>Eine Kraft, die der Neigung folgt, hält den Stab aufrecht. Schwächen Sie sie, bis der Stab fällt, oder greifen Sie die Spitze.</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Force for lean</source>
        <translation>Kraft je Neigung</translation>
    </message>
    <message>
        <source>Force for its rate</source>
        <translation>Kraft je Neigerate</translation>
    </message>
    <message>
        <source>Force for place</source>
        <translation>Kraft je Weg</translation>
    </message>
    <message>
        <source>Force for speed</source>
        <translation>Kraft je Tempo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>cart</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>fallen</source>
        <translation>Gefallen</translation>
    </message>
    <message>
        <source>Force on the cart</source>
        <translation>Kraft auf den Wagen</translation>
    </message>
    <message>
        <source>Farthest from the middle</source>
        <translation>Größter Abstand zur Mitte</translation>
    </message>
    <message>
        <source>Final lean</source>
        <translation>Endneigung</translation>
    </message>
</context>
<context>
    <name>file: Coupled pendulums</name>
    <message>
        <source>Coupled pendulums</source>
        <translation>Gekoppelte Pendel</translation>
    </message>
    <message>
        <source>The swing passes from one to the other and back. A stiffer spring quickens the exchange.</source>
        <translation>Die Schwingung wandert von einem zum anderen und zurück. Eine härtere Feder beschleunigt den Austausch.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Left swing</source>
        <translation>Auslenkung links</translation>
    </message>
    <message>
        <source>Right swing</source>
        <translation>Auslenkung rechts</translation>
    </message>
    <message>
        <source>left_pivot</source>
        <translation>Drehpunkt links</translation>
    </message>
    <message>
        <source>right_pivot</source>
        <translation>Drehpunkt rechts</translation>
    </message>
    <message>
        <source>left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>left_rod</source>
        <translation>Stange links</translation>
    </message>
    <message>
        <source>right_rod</source>
        <translation>Stange rechts</translation>
    </message>
    <message>
        <source>coil</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>There and back, in theory</source>
        <translation>Hin und zurück, Theorie</translation>
    </message>
</context>
<context>
    <name>file: Double pendulum</name>
    <message>
        <source>Double pendulum</source>
        <translation>Doppelpendel</translation>
    </message>
    <message>
        <source>Pin a run, change a start angle by a hair, and watch the two part ways.</source>
        <translation>Merken Sie einen Lauf, ändern Sie einen Startwinkel um ein Haar und sehen Sie zu, wie beide auseinanderlaufen.</translation>
    </message>
    <message>
        <source>Upper swing</source>
        <translation>Auslenkung oben</translation>
    </message>
    <message>
        <source>Lower swing</source>
        <translation>Auslenkung unten</translation>
    </message>
    <message>
        <source>Upper length</source>
        <translation>Länge oben</translation>
    </message>
    <message>
        <source>Lower length</source>
        <translation>Länge unten</translation>
    </message>
    <message>
        <source>Lower mass</source>
        <translation>Masse unten</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>elbow</source>
        <translation>Ellbogen</translation>
    </message>
    <message>
        <source>tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>upper</source>
        <translation>Oberes Glied</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>Unteres Glied</translation>
    </message>
    <message>
        <source>shoulder</source>
        <translation>Schulter</translation>
    </message>
    <message>
        <source>joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Greatest speed of the tip</source>
        <translation>Größtes Tempo der Spitze</translation>
    </message>
</context>
<context>
    <name>file: Energy changes only by the push&apos;s work (Figure 2)</name>
    <message>
        <source>Energy changes only by the push&apos;s work (Figure 2)</source>
        <translation>Nur die Arbeit des Schubs ändert die Energie (Abbildung 2)</translation>
    </message>
    <message>
        <source>Two wheels</source>
        <translation>Zwei Räder</translation>
    </message>
    <message>
        <source>Three wheels</source>
        <translation>Drei Räder</translation>
    </message>
    <message>
        <source>Two wheels, less the work</source>
        <translation>Zwei Räder, abzüglich der Arbeit</translation>
    </message>
    <message>
        <source>Three wheels, less the work</source>
        <translation>Drei Räder, abzüglich der Arbeit</translation>
    </message>
</context>
<context>
    <name>file: Faster and wider steadies three wheels (Figure 4)</name>
    <message>
        <source>Faster and wider steadies three wheels (Figure 4)</source>
        <translation>Schneller und breiter stabilisiert drei Räder (Abbildung 4)</translation>
    </message>
    <message>
        <source>Alike, by spin rate; the stiffness grows with it</source>
        <translation>Gleichsinnig, nach Drehrate; die Steifigkeit wächst mit</translation>
    </message>
    <message>
        <source>Alternating, by spin rate; the stiffness grows with it</source>
        <translation>Abwechselnd, nach Drehrate; die Steifigkeit wächst mit</translation>
    </message>
    <message>
        <source>Alike, by radius</source>
        <translation>Gleichsinnig, nach Radius</translation>
    </message>
    <message>
        <source>Alternating, by radius</source>
        <translation>Abwechselnd, nach Radius</translation>
    </message>
</context>
<context>
    <name>file: Faster and wider steadies two wheels (Figure 3)</name>
    <message>
        <source>Faster and wider steadies two wheels (Figure 3)</source>
        <translation>Schneller und breiter stabilisiert zwei Räder (Abbildung 3)</translation>
    </message>
    <message>
        <source>Alike, by spin rate; the stiffness grows with it</source>
        <translation>Gleichsinnig, nach Drehrate; die Steifigkeit wächst mit</translation>
    </message>
    <message>
        <source>Alternating, by spin rate; the stiffness grows with it</source>
        <translation>Abwechselnd, nach Drehrate; die Steifigkeit wächst mit</translation>
    </message>
    <message>
        <source>Alike, by radius</source>
        <translation>Gleichsinnig, nach Radius</translation>
    </message>
    <message>
        <source>Alternating, by radius</source>
        <translation>Abwechselnd, nach Radius</translation>
    </message>
</context>
<context>
    <name>file: Fixed trebuchet</name>
    <message>
        <source>Fixed trebuchet</source>
        <translation>Starres Trebuchet</translation>
    </message>
    <message>
        <source>A counterweight fixed to the arm keeps much of the energy, and swings on after the throw.</source>
        <translation>Ein fest am Arm sitzendes Gegengewicht behält viel Energie und schwingt nach dem Wurf weiter.</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Gegengewicht</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>Arm, from end to end</source>
        <translation>Arm, Gesamtlänge</translation>
    </message>
    <message>
        <source>Short end</source>
        <translation>Kurzes Ende</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>Cocked angle</source>
        <translation>Spannwinkel</translation>
    </message>
    <message>
        <source>Hook angle</source>
        <translation>Hakenwinkel</translation>
    </message>
    <message>
        <source>Inertia of the arm</source>
        <translation>Armträgheit</translation>
    </message>
    <message>
        <source>back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>butt</source>
        <translation>Armende</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>sling</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>trough</source>
        <translation>Rinne</translation>
    </message>
    <message>
        <source>release</source>
        <translation>Abwurf</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>Release speed</source>
        <translation>Abwurftempo</translation>
    </message>
    <message>
        <source>Release angle</source>
        <translation>Abwurfwinkel</translation>
    </message>
    <message>
        <source>Drop of the counterweight</source>
        <translation>Fallhöhe des Gegengewichts</translation>
    </message>
    <message>
        <source>Efficiency, in percent</source>
        <translation>Wirkungsgrad in Prozent</translation>
    </message>
</context>
<context>
    <name>file: Four-bar linkage</name>
    <message>
        <source>Four-bar linkage</source>
        <translation>Viergelenkgetriebe</translation>
    </message>
    <message>
        <source>The point on the coupler draws a curve of its own. Lengthen the crank until the motor jams.</source>
        <translation>Der Punkt auf der Koppel zeichnet eine eigene Kurve. Verlängern Sie die Kurbel, bis der Motor blockiert.</translation>
    </message>
    <message>
        <source>Crank</source>
        <translation>Kurbel</translation>
    </message>
    <message>
        <source>Coupler</source>
        <translation>Koppel</translation>
    </message>
    <message>
        <source>Rocker</source>
        <translation>Schwinge</translation>
    </message>
    <message>
        <source>Height of the pen</source>
        <translation>Höhe des Stifts</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Motordrehrate</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>elbow</source>
        <translation>Ellbogen</translation>
    </message>
    <message>
        <source>wrist</source>
        <translation>Handgelenk</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>crank</source>
        <translation>Kurbel</translation>
    </message>
    <message>
        <source>coupler</source>
        <translation>Koppel</translation>
    </message>
    <message>
        <source>rocker</source>
        <translation>Schwinge</translation>
    </message>
    <message>
        <source>motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Sweep of the rocker</source>
        <translation>Schwenkwinkel der Schwinge</translation>
    </message>
    <message>
        <source>Greatest torque</source>
        <translation>Größtes Drehmoment</translation>
    </message>
    <message>
        <source>Rocker, farthest back</source>
        <translation>Schwinge, ganz hinten</translation>
    </message>
    <message>
        <source>Rocker, farthest forward</source>
        <translation>Schwinge, ganz vorn</translation>
    </message>
</context>
<context>
    <name>file: Hinged trebuchet</name>
    <message>
        <source>Hinged trebuchet</source>
        <translation>Gelenk-Trebuchet</translation>
    </message>
    <message>
        <source>The hanging counterweight falls almost straight, and nearly stops as the sling lets go.</source>
        <translation>Das hängende Gegengewicht fällt fast senkrecht und steht beinahe still, wenn die Schleuder auslöst.</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Gegengewicht</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>Arm, from end to end</source>
        <translation>Arm, Gesamtlänge</translation>
    </message>
    <message>
        <source>Short end</source>
        <translation>Kurzes Ende</translation>
    </message>
    <message>
        <source>Hanger</source>
        <translation>Gehänge</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>Cocked angle</source>
        <translation>Spannwinkel</translation>
    </message>
    <message>
        <source>Hook angle</source>
        <translation>Hakenwinkel</translation>
    </message>
    <message>
        <source>Inertia of the arm</source>
        <translation>Armträgheit</translation>
    </message>
    <message>
        <source>back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>butt</source>
        <translation>Armende</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>hanger</source>
        <translation>Gehänge</translation>
    </message>
    <message>
        <source>sling</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>trough</source>
        <translation>Rinne</translation>
    </message>
    <message>
        <source>release</source>
        <translation>Abwurf</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>Release speed</source>
        <translation>Abwurftempo</translation>
    </message>
    <message>
        <source>Release angle</source>
        <translation>Abwurfwinkel</translation>
    </message>
    <message>
        <source>Drop of the counterweight</source>
        <translation>Fallhöhe des Gegengewichts</translation>
    </message>
    <message>
        <source>Efficiency, in percent</source>
        <translation>Wirkungsgrad in Prozent</translation>
    </message>
</context>
<context>
    <name>file: How long a slinky&apos;s bottom waits</name>
    <message>
        <source>How long a slinky&apos;s bottom waits</source>
        <translation>Wie lange das untere Ende eines Slinkys wartet</translation>
    </message>
    <message>
        <source>Two springs are equally stiff, but this one has four times the mass of A. Both are let go. How much longer does its bottom hang in midair?</source>
        <translation>Zwei Federn sind gleich steif, aber diese hat die vierfache Masse von A. Beide werden losgelassen. Wie viel länger schwebt ihr unteres Ende?</translation>
    </message>
</context>
<context>
    <name>file: How long the bottom waits</name>
    <message>
        <source>How long the bottom waits</source>
        <translation>Wie lange das untere Ende wartet</translation>
    </message>
</context>
<context>
    <name>file: How low the top sinks</name>
    <message>
        <source>How low the top sinks</source>
        <translation>Wie tief die Spitze sinkt</translation>
    </message>
</context>
<context>
    <name>file: Kapitza&apos;s pendulum</name>
    <message>
        <source>Kapitza&apos;s pendulum</source>
        <translation>Kapitza-Pendel</translation>
    </message>
    <message>
        <source>Shaken fast enough, a pendulum stands on its head. Slow the shake until it falls.</source>
        <translation>Schnell genug gerüttelt, steht ein Pendel kopf. Rütteln Sie langsamer, bis es fällt.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>bob</source>
        <translation>Pendelkörper</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>Stange</translation>
    </message>
    <message>
        <source>Tilt from upright</source>
        <translation>Neigung zur Senkrechten</translation>
    </message>
    <message>
        <source>Greatest tilt</source>
        <translation>Größte Neigung</translation>
    </message>
    <message>
        <source>Least frequency, in theory</source>
        <translation>Mindestfrequenz, Theorie</translation>
    </message>
</context>
<context>
    <name>file: Newton&apos;s cradle</name>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Kugelstoßpendel</translation>
    </message>
    <message>
        <source>As many balls leave as arrive. With a little loss, all five end up swinging together.</source>
        <translation>Es fliegen so viele Kugeln weg, wie auftreffen. Mit etwas Verlust schwingen am Ende alle fünf gemeinsam.</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Auslenkung</translation>
    </message>
    <message>
        <source>Balls lifted</source>
        <translation>Angehobene Kugeln</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>hook1</source>
        <translation>Haken 1</translation>
    </message>
    <message>
        <source>hook2</source>
        <translation>Haken 2</translation>
    </message>
    <message>
        <source>hook3</source>
        <translation>Haken 3</translation>
    </message>
    <message>
        <source>hook4</source>
        <translation>Haken 4</translation>
    </message>
    <message>
        <source>hook5</source>
        <translation>Haken 5</translation>
    </message>
    <message>
        <source>center1</source>
        <translation>Mitte 1</translation>
    </message>
    <message>
        <source>center2</source>
        <translation>Mitte 2</translation>
    </message>
    <message>
        <source>center3</source>
        <translation>Mitte 3</translation>
    </message>
    <message>
        <source>center4</source>
        <translation>Mitte 4</translation>
    </message>
    <message>
        <source>center5</source>
        <translation>Mitte 5</translation>
    </message>
    <message>
        <source>wire1</source>
        <translation>Faden 1</translation>
    </message>
    <message>
        <source>ball1</source>
        <translation>Kugel 1</translation>
    </message>
    <message>
        <source>wire2</source>
        <translation>Faden 2</translation>
    </message>
    <message>
        <source>ball2</source>
        <translation>Kugel 2</translation>
    </message>
    <message>
        <source>wire3</source>
        <translation>Faden 3</translation>
    </message>
    <message>
        <source>ball3</source>
        <translation>Kugel 3</translation>
    </message>
    <message>
        <source>wire4</source>
        <translation>Faden 4</translation>
    </message>
    <message>
        <source>ball4</source>
        <translation>Kugel 4</translation>
    </message>
    <message>
        <source>wire5</source>
        <translation>Faden 5</translation>
    </message>
    <message>
        <source>ball5</source>
        <translation>Kugel 5</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Greatest speed of the last ball</source>
        <translation>Größtes Tempo der letzten Kugel</translation>
    </message>
</context>
<context>
    <name>file: Pendulum</name>
    <message>
        <source>Pendulum</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>Widen the swing: the period grows past what the small-angle formula gives.</source>
        <translation>Vergrößern Sie die Auslenkung: Die Periode wird länger, als die Kleinwinkelnäherung angibt.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Auslenkung</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>bob</source>
        <translation>Pendelkörper</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>Stange</translation>
    </message>
    <message>
        <source>air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Period of a small swing</source>
        <translation>Periode bei kleiner Auslenkung</translation>
    </message>
    <message>
        <source>Greatest tension</source>
        <translation>Größte Zugkraft</translation>
    </message>
</context>
<context>
    <name>file: Projectile in air</name>
    <message>
        <source>Projectile in air</source>
        <translation>Wurf in Luft</translation>
    </message>
    <message>
        <source>Air makes the way down steeper than the way up, and the best angle less than 45°.</source>
        <translation>In Luft ist der Abstieg steiler als der Aufstieg, und der beste Winkel liegt unter 45°.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>cw-Wert</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Rückenwind</translation>
    </message>
    <message>
        <source>left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>Größte Höhe</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Flugzeit</translation>
    </message>
</context>
<context>
    <name>file: Rolling race</name>
    <message>
        <source>Rolling race</source>
        <translation>Wettrollen</translation>
    </message>
    <message>
        <source>The ball beats the disk, and the disk the hoop, whatever their size. Take the friction away, and they tie.</source>
        <translation>Die Kugel schlägt die Scheibe und die Scheibe den Reifen, bei jeder Größe. Ohne Reibung sind alle gleich schnell.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>ball_top</source>
        <translation>Kugelbahn oben</translation>
    </message>
    <message>
        <source>ball_end</source>
        <translation>Kugelbahn unten</translation>
    </message>
    <message>
        <source>ball_hub</source>
        <translation>Kugelmitte</translation>
    </message>
    <message>
        <source>disk_top</source>
        <translation>Scheibenbahn oben</translation>
    </message>
    <message>
        <source>disk_end</source>
        <translation>Scheibenbahn unten</translation>
    </message>
    <message>
        <source>disk_hub</source>
        <translation>Scheibenmitte</translation>
    </message>
    <message>
        <source>hoop_top</source>
        <translation>Reifenbahn oben</translation>
    </message>
    <message>
        <source>hoop_end</source>
        <translation>Reifenbahn unten</translation>
    </message>
    <message>
        <source>hoop_hub</source>
        <translation>Reifenmitte</translation>
    </message>
    <message>
        <source>ball_lane</source>
        <translation>Kugelbahn</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>ball_touch</source>
        <translation>Kugelkontakt</translation>
    </message>
    <message>
        <source>disk_lane</source>
        <translation>Scheibenbahn</translation>
    </message>
    <message>
        <source>disk</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>disk_touch</source>
        <translation>Scheibenkontakt</translation>
    </message>
    <message>
        <source>hoop_lane</source>
        <translation>Reifenbahn</translation>
    </message>
    <message>
        <source>hoop</source>
        <translation>Reifen</translation>
    </message>
    <message>
        <source>hoop_touch</source>
        <translation>Reifenkontakt</translation>
    </message>
    <message>
        <source>ball_home</source>
        <translation>Kugel im Ziel</translation>
    </message>
    <message>
        <source>disk_home</source>
        <translation>Scheibe im Ziel</translation>
    </message>
    <message>
        <source>hoop_home</source>
        <translation>Reifen im Ziel</translation>
    </message>
    <message>
        <source>over</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Time of the ball</source>
        <translation>Zeit der Kugel</translation>
    </message>
    <message>
        <source>Time of the disk</source>
        <translation>Zeit der Scheibe</translation>
    </message>
    <message>
        <source>Time of the hoop</source>
        <translation>Zeit des Reifens</translation>
    </message>
</context>
<context>
    <name>file: Slider-crank</name>
    <message>
        <source>Slider-crank</source>
        <translation>Schubkurbel</translation>
    </message>
    <message>
        <source>A short rod bends the piston&apos;s motion away from a sine: see the second peak in the spectrum.</source>
        <translation>Bei kurzem Pleuel weicht die Kolbenbewegung vom Sinus ab: Beachten Sie das zweite Maximum im Spektrum.</translation>
    </message>
    <message>
        <source>Crank</source>
        <translation>Kurbel</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Pleuel</translation>
    </message>
    <message>
        <source>Mass of the piston</source>
        <translation>Kolbenmasse</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Turns a second</source>
        <translation>Umdrehungen pro s</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>far</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>Bolzen</translation>
    </message>
    <message>
        <source>piston</source>
        <translation>Kolben</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>Stange</translation>
    </message>
    <message>
        <source>bore</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Greatest acceleration</source>
        <translation>Größte Beschleunigung</translation>
    </message>
    <message>
        <source>Greatest torque</source>
        <translation>Größtes Drehmoment</translation>
    </message>
</context>
<context>
    <name>file: Sliding ladder</name>
    <message>
        <source>Sliding ladder</source>
        <translation>Rutschende Leiter</translation>
    </message>
    <message>
        <source>Without friction, the top leaves the wall at two thirds of its height. How much friction holds it?</source>
        <translation>Ohne Reibung löst sich das obere Ende bei zwei Dritteln seiner Höhe von der Wand. Wie viel Reibung hält die Leiter?</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Friction of the floor</source>
        <translation>Reibung am Boden</translation>
    </message>
    <message>
        <source>Friction of the wall</source>
        <translation>Reibung an der Wand</translation>
    </message>
    <message>
        <source>eaves</source>
        <translation>Traufe</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>far</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>on_wall</source>
        <translation>Wandkontakt</translation>
    </message>
    <message>
        <source>on_floor</source>
        <translation>Bodenkontakt</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>Ablösen</translation>
    </message>
    <message>
        <source>down</source>
        <translation>Angekommen</translation>
    </message>
    <message>
        <source>Height at leaving, as a share</source>
        <translation>Höhe beim Ablösen, als Anteil</translation>
    </message>
    <message>
        <source>Time to fall</source>
        <translation>Fallzeit</translation>
    </message>
</context>
<context>
    <name>file: Stability map of the gyrotower</name>
    <message>
        <source>Stability map of the gyrotower</source>
        <translation>Stabilitätskarte des Kreiselturms</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Gleichsinnig</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Abwechselnd</translation>
    </message>
</context>
<context>
    <name>file: Stronger gravity</name>
    <message>
        <source>Stronger gravity</source>
        <translation>Stärkere Gravitation</translation>
    </message>
    <message>
        <source>Release speed</source>
        <translation>Abwurftempo</translation>
    </message>
    <message>
        <source>Range in air</source>
        <translation>Wurfweite in Luft</translation>
    </message>
</context>
<context>
    <name>file: Taller towers wobble more, at 30 rad/s (Figure 5)</name>
    <message>
        <source>Taller towers wobble more, at 30 rad/s (Figure 5)</source>
        <translation>Höhere Türme schwanken stärker, bei 30 rad/s (Abbildung 5)</translation>
    </message>
    <message>
        <source>By number of wheels</source>
        <translation>Nach Anzahl der Räder</translation>
    </message>
    <message>
        <source>Two wheels, by the wheel pushed</source>
        <translation>Zwei Räder, nach geschobenem Rad</translation>
    </message>
    <message>
        <source>Three wheels, by the wheel pushed</source>
        <translation>Drei Räder, nach geschobenem Rad</translation>
    </message>
</context>
<context>
    <name>file: The Aarhus trebuchet</name>
    <message>
        <source>The Aarhus trebuchet</source>
        <translation>Das Trebuchet von Aarhus</translation>
    </message>
    <message>
        <source>A real machine that threw 34 m. Take away its friction and the air to see what they cost.</source>
        <translation>Eine echte Maschine, die 34 m weit warf. Nehmen Sie Reibung und Luft weg, um zu sehen, was sie kosten.</translation>
    </message>
    <message>
        <source>Hook angle</source>
        <translation>Hakenwinkel</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>Friction of the bearings</source>
        <translation>Lagerreibung</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>cw-Wert</translation>
    </message>
    <message>
        <source>back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>arm_center</source>
        <translation>Armmitte</translation>
    </message>
    <message>
        <source>butt</source>
        <translation>Armende</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>hanger</source>
        <translation>Gehänge</translation>
    </message>
    <message>
        <source>bearing</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>sling</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>trough</source>
        <translation>Rinne</translation>
    </message>
    <message>
        <source>air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>release</source>
        <translation>Abwurf</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>Release speed</source>
        <translation>Abwurftempo</translation>
    </message>
    <message>
        <source>Release angle</source>
        <translation>Abwurfwinkel</translation>
    </message>
</context>
<context>
    <name>file: The resonance curve of a mass on a spring</name>
    <message>
        <source>The resonance curve of a mass on a spring</source>
        <translation>Die Resonanzkurve eines Federpendels</translation>
    </message>
</context>
<context>
    <name>file: Walking linkage</name>
    <message>
        <source>Walking linkage</source>
        <translation>Schreitgetriebe</translation>
    </message>
    <message>
        <source>Theo Jansen&apos;s leg turns a crank&apos;s circle into a flat stride. A few millimeters on any bar spoil it.</source>
        <translation>Theo Jansens Bein macht aus dem Kreis einer Kurbel einen flachen Schritt. Wenige Millimeter an einem beliebigen Glied verderben ihn.</translation>
    </message>
    <message>
        <source>Crank</source>
        <translation>Kurbel</translation>
    </message>
    <message>
        <source>Upper link</source>
        <translation>Oberes Glied</translation>
    </message>
    <message>
        <source>Lower link</source>
        <translation>Unteres Glied</translation>
    </message>
    <message>
        <source>Shin</source>
        <translation>Unterschenkel</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Motordrehrate</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>hip</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>Bolzen</translation>
    </message>
    <message>
        <source>top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>knee</source>
        <translation>Knie</translation>
    </message>
    <message>
        <source>back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>heel</source>
        <translation>Ferse</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>crank</source>
        <translation>Kurbel</translation>
    </message>
    <message>
        <source>thigh</source>
        <translation>Oberschenkel</translation>
    </message>
    <message>
        <source>shin</source>
        <translation>Unterschenkel</translation>
    </message>
    <message>
        <source>upper</source>
        <translation>Oberes Glied</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>Unteres Glied</translation>
    </message>
    <message>
        <source>front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>Hinteres Glied</translation>
    </message>
    <message>
        <source>motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Schrittlänge</translation>
    </message>
    <message>
        <source>Farthest ahead</source>
        <translation>Ganz vorn</translation>
    </message>
    <message>
        <source>Farthest behind</source>
        <translation>Ganz hinten</translation>
    </message>
</context>
<context>
    <name>file: Why opposed wheels stand: it is the joint</name>
    <message>
        <source>Why opposed wheels stand: it is the joint</source>
        <translation>Warum gegensinnige Räder stehen: Es liegt am Gelenk</translation>
    </message>
    <message>
        <source>Top height</source>
        <translation>Höhe der Spitze</translation>
    </message>
    <message>
        <source>The lower wheel&apos;s tilt</source>
        <translation>Neigung des unteren Rads</translation>
    </message>
</context>
<context>
    <name>file: Your own slinky</name>
    <message>
        <source>Your own slinky</source>
        <translation>Ihr eigenes Slinky</translation>
    </message>
    <message>
        <source>Weigh it, count its turns, and measure it closed and hanging.</source>
        <translation>Wiegen Sie es, zählen Sie die Windungen und messen Sie es geschlossen und hängend.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Windungen</translation>
    </message>
    <message>
        <source>Closed length</source>
        <translation>Blocklänge</translation>
    </message>
    <message>
        <source>Hanging length</source>
        <translation>Länge hängend</translation>
    </message>
    <message>
        <source>Turns that hang closed</source>
        <translation>Geschlossene Windungen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Die automatische Sicherung ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Kinelab did not close normally. Recover the work from then?</source>
        <translation>Kinelab wurde nicht normal beendet. Den damaligen Stand wiederherstellen?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>An autosave is damaged, and was not recovered. It is kept as %1.</source>
        <translation>Eine automatische Sicherung ist beschädigt und wurde nicht wiederhergestellt. Sie bleibt als %1 erhalten.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::AxisRow</name>
    <message>
        <source>Parameter to vary</source>
        <translation>Zu variierender Parameter</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nichts weiter</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Anzahl der Werte</translation>
    </message>
    <message>
        <source>How many values, with both ends</source>
        <translation>Wie viele Werte, einschließlich beider Enden</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Teilung</translation>
    </message>
    <message>
        <source>Even steps, even ratios, or values of your own</source>
        <translation>Gleiche Schritte, gleiche Verhältnisse oder eigene Werte</translation>
    </message>
    <message>
        <source>even</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>log</source>
        <translation>log</translation>
    </message>
    <message>
        <source>list</source>
        <translation>Liste</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Board</name>
    <message>
        <source>Drawing board</source>
        <translation>Zeichenbrett</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>pin to %1</source>
        <translation>mit %1 verbinden</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Stellung ändern</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::BoardArea</name>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Drag to reshape, or with Shift to pose. Drop a point on another to pin them. The right button pans.</source>
        <translation>Ziehen ändert die Form, mit Umschalt die Stellung. Legen Sie einen Punkt auf einen anderen, um sie gelenkig zu verbinden. Die rechte Maustaste verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Drag out a rigid bar. It is loose until you pin it to something, or anchor it.</source>
        <translation>Ziehen Sie einen starren Balken auf. Er ist lose, bis Sie ihn mit etwas verbinden oder lagern.</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Stange</translation>
    </message>
    <message>
        <source>Drag from a pivot or a part to where the mass hangs. A rod has no mass, and keeps its length.</source>
        <translation>Ziehen Sie von einem Drehpunkt oder Teil dorthin, wo die Masse hängt. Eine Stange ist masselos und behält ihre Länge.</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Drag from a pivot or a part to a mass. Or click from pulley to pulley, and double-click to end.</source>
        <translation>Ziehen Sie von einem Drehpunkt oder Teil zu einer Masse. Oder klicken Sie von Rolle zu Rolle; ein Doppelklick beendet.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Drag from a pivot or a part to a mass or another part.</source>
        <translation>Ziehen Sie von einem Drehpunkt oder Teil zu einer Masse oder einem anderen Teil.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Drag from the point that is to slide, along its line.</source>
        <translation>Ziehen Sie von dem Punkt, der gleiten soll, entlang seiner Geraden.</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Drag out a box; begun on a slope, it lies along it. Or click out corners, and double-click to end.</source>
        <translation>Ziehen Sie ein Rechteck auf; auf einer Schräge begonnen, liegt es auf ihr. Oder klicken Sie die Ecken; ein Doppelklick beendet.</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Drag from the center to the rim.</source>
        <translation>Ziehen Sie von der Mitte zum Rand.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Click a point, a body or the open board.</source>
        <translation>Klicken Sie auf einen Punkt, einen Körper oder die freie Fläche.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Double-click for a level floor. Or drag out a slope, or click out its corners.</source>
        <translation>Ein Doppelklick ergibt einen ebenen Boden. Oder ziehen Sie eine Schräge auf oder klicken Sie die Ecken.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Click a point or a body to fix it there, as on an axle. Click again to free it.</source>
        <translation>Klicken Sie auf einen Punkt oder Körper, um ihn dort wie auf einer Achse zu lagern. Ein zweiter Klick löst ihn.</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Click a body or its pin, to turn it at a steady speed.</source>
        <translation>Klicken Sie auf einen Körper oder seinen Bolzen, um ihn gleichförmig zu drehen.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Click the point or the body to push.</source>
        <translation>Klicken Sie auf den Punkt oder Körper, der geschoben werden soll.</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Click the point or the body that the air holds back.</source>
        <translation>Klicken Sie auf den Punkt oder Körper, den der Luftwiderstand bremst.</translation>
    </message>
    <message>
        <source>Fit view</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ButtonBar</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ChartMenu</name>
    <message>
        <source>&amp;Charts</source>
        <translation>&amp;Diagramme</translation>
    </message>
    <message>
        <source>One &amp;channel</source>
        <translation>Ein &amp;Kanal</translation>
    </message>
    <message>
        <source>&amp;Spectrum of</source>
        <translation>&amp;Spektrum von</translation>
    </message>
    <message>
        <source>One channel &amp;against another…</source>
        <translation>Ein Kanal über einem &amp;anderen…</translation>
    </message>
    <message>
        <source>&amp;Default charts</source>
        <translation>Standard&amp;diagramme</translation>
    </message>
    <message>
        <source>One channel against another</source>
        <translation>Ein Kanal über einem anderen</translation>
    </message>
    <message>
        <source>Add chart</source>
        <translation>Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Senkrecht</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation>&amp;Waagerecht</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ChartPanel</name>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurück</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Charts ▾</source>
        <translation>Diagramme ▾</translation>
    </message>
    <message>
        <source>Choose charts</source>
        <translation>Diagramme wählen</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Period: %1</source>
        <translation>Periode: %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::CursorPanel</name>
    <message>
        <source>&amp;Cursors</source>
        <translation>&amp;Cursor</translation>
    </message>
    <message>
        <source>Curve to measure</source>
        <translation>Zu messende Kurve</translation>
    </message>
    <message>
        <source>Curve to fit</source>
        <translation>Anzupassende Kurve</translation>
    </message>
    <message>
        <source>Measure between two times, and fit a curve there. They snap to peaks and zeros, unless Shift is held.</source>
        <translation>Zwischen zwei Zeiten messen und dort eine Kurve anpassen. Die Cursor rasten an Extrema und Nullstellen ein, außer bei gedrückter Umschalttaste.</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>Keine Anpassung</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Time of cursor %1</source>
        <translation>Zeit von Cursor %1</translation>
    </message>
    <message>
        <source>Cursors at</source>
        <translation>Cursor bei</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>The readings are on the clipboard.</source>
        <translation>Die Messwerte sind in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::DataDialog</name>
    <message>
        <source>Thin the rows evenly to %L1 points, so that they fit in an experiment file</source>
        <translation>Zeilen gleichmäßig auf %L1 Punkte ausdünnen, damit sie in eine Experimentdatei passen</translation>
    </message>
    <message>
        <source>Import %1 into %2</source>
        <translation>%1 in %2 importieren</translation>
    </message>
    <message>
        <source>Edit the data</source>
        <translation>Daten bearbeiten</translation>
    </message>
    <message>
        <source>Matched channels</source>
        <translation>Zugeordnete Kanäle</translation>
    </message>
    <message>
        <source>&amp;Add a column</source>
        <translation>Spalte &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>The data over the model&apos;s curve</source>
        <translation>Die Daten über der Modellkurve</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>These are tria&amp;ls…</source>
        <translation>Das sind Vers&amp;uche…</translation>
    </message>
    <message>
        <source>Each row is one run, with its settings and what came of it</source>
        <translation>Jede Zeile ist ein Lauf, mit seinen Einstellungen und dem, was herauskam</translation>
    </message>
    <message>
        <source> The time window keeps %L1.</source>
        <translation> Im Zeitfenster bleiben %L1.</translation>
    </message>
    <message>
        <source>Two columns are matched to this channel. Choose another, or remove one.</source>
        <translation>Diesem Kanal sind zwei Spalten zugeordnet. Wählen Sie einen anderen oder entfernen Sie eine.</translation>
    </message>
    <message>
        <source> It replaces this channel&apos;s earlier data.</source>
        <translation> Das ersetzt die bisherigen Daten dieses Kanals.</translation>
    </message>
    <message>
        <source>All the data will be removed.</source>
        <translation>Alle Daten werden entfernt.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::DataPanel</name>
    <message>
        <source>Plot of the residual</source>
        <translation>Diagramm des Residuums</translation>
    </message>
    <message>
        <source>Residual plot</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Residual of %1: …</source>
        <translation>Residuum von %1: …</translation>
    </message>
    <message>
        <source>, at the %L1 of %L2 points within the run</source>
        <translation>, an den %L1 von %L2 Punkten innerhalb des Laufs</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Editor</name>
    <message>
        <source>Removed too, as it used what is gone: %1. Undo brings it back.</source>
        <translation>Ebenfalls entfernt, da vom Gelöschten abhängig: %1. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>These needed it, and went too: %1. Undo brings them back.</source>
        <translation>Davon abhängig und ebenfalls entfernt: %1. „Rückgängig“ holt alles zurück.</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>Als &amp;Diagramm</translation>
    </message>
    <message>
        <source>Add a &amp;result</source>
        <translation>&amp;Ergebnis hinzufügen</translation>
    </message>
    <message>
        <source>Its &amp;period</source>
        <translation>&amp;Periode</translation>
    </message>
    <message>
        <source>Its &amp;greatest value</source>
        <translation>&amp;Größter Wert</translation>
    </message>
    <message>
        <source>Its &amp;least value</source>
        <translation>&amp;Kleinster Wert</translation>
    </message>
    <message>
        <source>Its value at the &amp;end</source>
        <translation>Wert am &amp;Ende</translation>
    </message>
    <message>
        <source>Add a result</source>
        <translation>Ergebnis hinzufügen</translation>
    </message>
    <message>
        <source>Its &amp;range, where it lands</source>
        <translation>&amp;Wurfweite bei der Landung</translation>
    </message>
    <message>
        <source>It lets go at a &amp;time</source>
        <translation>Löst sich zu einer &amp;Zeit</translation>
    </message>
    <message>
        <source>It lets go as a &amp;sling does, near the line of its arm</source>
        <translation>Löst sich wie eine &amp;Schleuder, nahe der Linie des Arms</translation>
    </message>
    <message>
        <source>It &amp;breaks at a tension</source>
        <translation>&amp;Reißt bei einer Zugkraft</translation>
    </message>
    <message>
        <source>It &amp;lands, which ends the run and gives the range</source>
        <translation>&amp;Landet, beendet damit den Lauf und liefert die Wurfweite</translation>
    </message>
    <message>
        <source>Add an &amp;event</source>
        <translation>E&amp;reignis hinzufügen</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;hinge, for a spring, friction or limits</source>
        <translation>&amp;Gelenk hinzufügen, für Feder, Reibung oder Anschläge</translation>
    </message>
    <message>
        <source>Add a hinge</source>
        <translation>Gelenk hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>&amp;Bolzen lösen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Bolzen lösen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Let them &amp;collide</source>
        <translation>&amp;Kollidieren lassen</translation>
    </message>
    <message>
        <source>Add a contact</source>
        <translation>Kontakt hinzufügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>D&amp;uplizieren</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Spiegeln</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::EntryDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>as formulas will call it</source>
        <translation>so heißt es in Formeln</translation>
    </message>
    <message>
        <source>&amp;Formula</source>
        <translation>For&amp;mel</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Beschriftung</translation>
    </message>
    <message>
        <source>optional; shown in place of the name</source>
        <translation>optional; erscheint statt des Namens</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Ein Name fehlt.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>It is used by %1. Change or remove that first.</source>
        <translation>Wird von %1 verwendet. Ändern oder entfernen Sie das zuerst.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ExportActions</name>
    <message>
        <source>Export &amp;charts…</source>
        <translation>&amp;Diagramme exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;view…</source>
        <translation>&amp;Ansicht exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;data…</source>
        <translation>Da&amp;ten exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;movie…</source>
        <translation>&amp;Video exportieren…</translation>
    </message>
    <message>
        <source>Copy c&amp;harts</source>
        <translation>&amp;Diagramme kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;view</source>
        <translation>&amp;Ansicht kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;data</source>
        <translation>Da&amp;ten kopieren</translation>
    </message>
    <message>
        <source>Computing the run…</source>
        <translation>Lauf wird berechnet…</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>Alle Diagramme</translation>
    </message>
    <message>
        <source>Export charts</source>
        <translation>Diagramme exportieren</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>&amp;Diagramme</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>Bi&amp;s</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Export charts as</source>
        <translation>Diagramme exportieren als</translation>
    </message>
    <message>
        <source>Export view</source>
        <translation>Ansicht exportieren</translation>
    </message>
    <message>
        <source>Export view as</source>
        <translation>Ansicht exportieren als</translation>
    </message>
    <message>
        <source>Writing the picture…</source>
        <translation>Bild wird geschrieben…</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>&amp;Interval</source>
        <translation>&amp;Intervall</translation>
    </message>
    <message>
        <source>auto, or such as 0.01 s</source>
        <translation>auto oder z. B. 0.01 s</translation>
    </message>
    <message>
        <source>&amp;Channels</source>
        <translation>&amp;Kanäle</translation>
    </message>
    <message>
        <source>%1
In the file: %2</source>
        <translation>%1
In der Datei: %2</translation>
    </message>
    <message>
        <source>Export data as</source>
        <translation>Daten exportieren als</translation>
    </message>
    <message>
        <source>Writing the data…</source>
        <translation>Daten werden geschrieben…</translation>
    </message>
    <message>
        <source>Computing the data…</source>
        <translation>Daten werden berechnet…</translation>
    </message>
    <message>
        <source>Export movie</source>
        <translation>Video exportieren</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Anzeigen</translation>
    </message>
    <message>
        <source>The view and the charts</source>
        <translation>Ansicht und Diagramme</translation>
    </message>
    <message>
        <source>The view alone</source>
        <translation>Nur die Ansicht</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>auto, or such as 0.25</source>
        <translation>auto oder z. B. 0.25</translation>
    </message>
    <message>
        <source>&amp;Frames a second</source>
        <translation>Bilder pro &amp;Sekunde</translation>
    </message>
    <message>
        <source>MP4 and GIF need the ffmpeg program: sudo apt install ffmpeg. Until then, the frames can be saved as PNG pictures.</source>
        <translation>MP4 und GIF brauchen das Programm ffmpeg: sudo apt install ffmpeg. Bis dahin lassen sich die Einzelbilder als PNG speichern.</translation>
    </message>
    <message>
        <source>Export movie as</source>
        <translation>Video exportieren als</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it and the frames after it? Any beyond the new movie&apos;s end stay.</source>
        <translation>%1 existiert bereits. Dieses Bild und die folgenden ersetzen? Bilder nach dem Ende des neuen Videos bleiben erhalten.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <translation>Video wird erstellt…</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ExportDialog</name>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>De&amp;zimalzeichen</translation>
    </message>
    <message>
        <source>Point: 0.5</source>
        <translation>Punkt: 0.5</translation>
    </message>
    <message>
        <source>Comma: 0,5, with semicolons between</source>
        <translation>Komma: 0,5, durch Semikolons getrennt</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>New &amp;mechanism</source>
        <translation>Neuer &amp;Mechanismus</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open an experiment</source>
        <translation>Experiment öffnen</translation>
    </message>
    <message>
        <source>Experiments (*.toml)</source>
        <translation>Experimente (*.toml)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open as mec&amp;hanism</source>
        <translation>Als Mec&amp;hanismus öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>It was not opened as a mechanism.</source>
        <translation>Es wurde nicht als Mechanismus geöffnet.</translation>
    </message>
    <message>
        <source>&amp;Copy experiment</source>
        <translation>Experiment &amp;kopieren</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Es wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>The experiment is on the clipboard, as text.</source>
        <translation>Das Experiment ist als Text in der Zwischenablage.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>Die Datei wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Es wurde nichts eingefügt.</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>%1 has changed on disk since you opened or saved it. Overwriting it loses those changes.</source>
        <translation>%1 wurde seit dem Öffnen oder Speichern auf dem Datenträger geändert. Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>Experiment speichern</translation>
    </message>
    <message>
        <source>The experiment was not saved.</source>
        <translation>Das Experiment wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>%1 has work that is not saved. Save it?</source>
        <translation>%1 enthält ungespeicherte Arbeit. Speichern?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::FileWatch</name>
    <message>
        <source>%1 has changed on disk. It was not reloaded, since there are changes here too.</source>
        <translation>%1 wurde auf dem Datenträger geändert, aber nicht neu geladen, da es auch hier Änderungen gibt.</translation>
    </message>
    <message>
        <source>%1 now holds another scenario. Open it again to see that.</source>
        <translation>%1 enthält jetzt ein anderes Szenario. Öffnen Sie die Datei erneut, um es zu sehen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and was reloaded.</source>
        <translation>%1 wurde auf dem Datenträger geändert und neu geladen.</translation>
    </message>
    <message>
        <source>It has changed on disk, but was not reloaded. %1</source>
        <translation>Die Datei wurde auf dem Datenträger geändert, aber nicht neu geladen. %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::FitDialog</name>
    <message>
        <source>A&amp;lign the recording&apos;s origin and start</source>
        <translation>&amp;Ursprung und Start der Aufnahme ausrichten</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Export</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Über&amp;nehmen</translation>
    </message>
    <message>
        <source>Fit the model to the data</source>
        <translation>Modell an die Daten anpassen</translation>
    </message>
    <message>
        <source>Start the run at the first point, and also fit the offsets and the start&apos;s values</source>
        <translation>Den Lauf beim ersten Punkt beginnen und auch Offsets und Startwerte anpassen</translation>
    </message>
    <message>
        <source>Estimates, with standard errors</source>
        <translation>Schätzwerte mit Standardfehlern</translation>
    </message>
    <message>
        <source>The data over the model&apos;s curve, and the residual</source>
        <translation>Die Daten über der Modellkurve und das Residuum</translation>
    </message>
    <message>
        <source>Progress of the fit</source>
        <translation>Fortschritt der Anpassung</translation>
    </message>
    <message>
        <source>Put the estimates into the experiment. Undo takes them out again.</source>
        <translation>Die Schätzwerte ins Experiment übernehmen. „Rückgängig“ nimmt sie wieder heraus.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>What to fit, and between which bounds</source>
        <translation>Was angepasst wird und in welchen Grenzen</translation>
    </message>
    <message>
        <source>Apply the fit</source>
        <translation>Anpassung übernehmen</translation>
    </message>
    <message>
        <source>The model as it is now</source>
        <translation>Das Modell im jetzigen Zustand</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Anpassen</translation>
    </message>
    <message>
        <source>The experiment has these values.</source>
        <translation>Das Experiment hat diese Werte.</translation>
    </message>
    <message>
        <source>Settings have changed since. Apply returns them all to this fit&apos;s.</source>
        <translation>Seitdem wurden Einstellungen geändert. „Übernehmen“ setzt alle auf die dieser Anpassung zurück.</translation>
    </message>
    <message>
        <source>Check one or more parameters to fit.</source>
        <translation>Kreuzen Sie mindestens einen Parameter zum Anpassen an.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::FitExports</name>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Abbildung…</translation>
    </message>
    <message>
        <source>&amp;Estimates…</source>
        <translation>&amp;Schätzwerte…</translation>
    </message>
    <message>
        <source>&amp;Residuals…</source>
        <translation>&amp;Residuen…</translation>
    </message>
    <message>
        <source>&amp;Copy the estimates</source>
        <translation>Schätzwerte &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the fi&amp;gure</source>
        <translation>A&amp;bbildung kopieren</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Export the figure as</source>
        <translation>Abbildung exportieren als</translation>
    </message>
    <message>
        <source>Export the estimates as</source>
        <translation>Schätzwerte exportieren als</translation>
    </message>
    <message>
        <source>Export the residuals as</source>
        <translation>Residuen exportieren als</translation>
    </message>
    <message>
        <source>Writing the residuals…</source>
        <translation>Residuen werden geschrieben…</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::FormRow</name>
    <message>
        <source>Choose</source>
        <translation>Bestimme</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::FormulaMenu</name>
    <message>
        <source>F&amp;ormulas</source>
        <translation>&amp;Formeln</translation>
    </message>
    <message>
        <source>Add a &amp;variable…</source>
        <translation>&amp;Variable hinzufügen…</translation>
    </message>
    <message>
        <source>A slider of your own, to which parameters can be tied</source>
        <translation>Ein eigener Regler, an den sich Parameter koppeln lassen</translation>
    </message>
    <message>
        <source>Add a &amp;channel…</source>
        <translation>&amp;Kanal hinzufügen…</translation>
    </message>
    <message>
        <source>A curve of your own, such as the speed squared</source>
        <translation>Eine eigene Kurve, z. B. das Quadrat der Geschwindigkeit</translation>
    </message>
    <message>
        <source>Add a &amp;result…</source>
        <translation>&amp;Ergebnis hinzufügen…</translation>
    </message>
    <message>
        <source>A number of your own, such as a curve&apos;s period or its highest point</source>
        <translation>Eine eigene Zahl, z. B. die Periode oder der höchste Punkt einer Kurve</translation>
    </message>
    <message>
        <source>Change %1…</source>
        <translation>%1 ändern…</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Gallery</name>
    <message>
        <source>Mechanisms</source>
        <translation>Mechanismen</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Maschinen</translation>
    </message>
    <message>
        <source>&amp;Draw your own</source>
        <translation>Selbst &amp;zeichnen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Hand</name>
    <message>
        <source>Move the start</source>
        <translation>Start verschieben</translation>
    </message>
    <message>
        <source>Mend the refused setting first.</source>
        <translation>Korrigieren Sie zuerst die abgelehnte Einstellung.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Eingriff</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::HelpWindow</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Instruments</name>
    <message>
        <source>Nothing could be measured. %1</source>
        <translation>Es ließ sich nichts messen. %1</translation>
    </message>
    <message>
        <source>Cursors</source>
        <translation>Cursor</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::KeyRow</name>
    <message>
        <source>Make it a slider</source>
        <translation>Zum Regler machen</translation>
    </message>
    <message>
        <source>Make %1 a slider</source>
        <translation>%1 zum Regler machen</translation>
    </message>
    <message>
        <source>Make a slider</source>
        <translation>Regler anlegen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::LessonBanner</name>
    <message>
        <source>Show the res&amp;ults</source>
        <translation>Ergeb&amp;nisse zeigen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Hide the results</source>
        <translation>Ergebnisse verbergen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::LimitRow</name>
    <message>
        <source>Keep</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>Result to limit</source>
        <translation>Zu begrenzendes Ergebnis</translation>
    </message>
    <message>
        <source>Kind of limit</source>
        <translation>Art der Bedingung</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenzwert</translation>
    </message>
    <message>
        <source>Remove this limit</source>
        <translation>Diese Bedingung entfernen</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>genau</translation>
    </message>
    <message>
        <source>A formula</source>
        <translation>Eine Formel</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>such as a + b &lt;= 1 m</source>
        <translation>z. B. a + b &lt;= 1 m</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Export dra&amp;wing…</source>
        <translation>Ze&amp;ichnung exportieren…</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>Be&amp;richt…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Copy re&amp;sults</source>
        <translation>Er&amp;gebnisse kopieren</translation>
    </message>
    <message>
        <source>Edit the &amp;mechanism</source>
        <translation>&amp;Mechanismus bearbeiten</translation>
    </message>
    <message>
        <source>C&amp;lear drags</source>
        <translation>Eingriffe &amp;löschen</translation>
    </message>
    <message>
        <source>Clear drags</source>
        <translation>Eingriffe löschen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Fit view</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Anzeigen</translation>
    </message>
    <message>
        <source>Show ▾</source>
        <translation>Anzeigen ▾</translation>
    </message>
    <message>
        <source>Zoom charts &amp;in</source>
        <translation>Diagramme ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom charts &amp;out</source>
        <translation>Diagramme ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Reset chart zoom</source>
        <translation>Diagramm&amp;zoom zurücksetzen</translation>
    </message>
    <message>
        <source>L&amp;esson…</source>
        <translation>&amp;Lektion…</translation>
    </message>
    <message>
        <source>Reset &amp;layout</source>
        <translation>La&amp;yout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;Stop computing</source>
        <translation>&amp;Berechnung stoppen</translation>
    </message>
    <message>
        <source>Pi&amp;n this run</source>
        <translation>Diesen Lauf &amp;merken</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Keep this run, to compare the next ones with it</source>
        <translation>Diesen Lauf behalten, um die nächsten damit zu vergleichen</translation>
    </message>
    <message>
        <source>Pinne&amp;d runs</source>
        <translation>&amp;Gemerkte Läufe</translation>
    </message>
    <message>
        <source>Check &amp;accuracy</source>
        <translation>Genauigkeit &amp;prüfen</translation>
    </message>
    <message>
        <source>Run again with a finer step and a nudged start, to see how far this run can be trusted</source>
        <translation>Mit feinerem Schritt und minimal verändertem Start erneut rechnen, um zu sehen, wie weit dieser Lauf verlässlich ist</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>Show the run&apos;s numbers in place of the results</source>
        <translation>Die Zahlen des Laufs statt der Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>&amp;Studie</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>This &amp;model</source>
        <translation>Dieses &amp;Modell</translation>
    </message>
    <message>
        <source>Work&amp;sheet</source>
        <translation>&amp;Arbeitsblatt</translation>
    </message>
    <message>
        <source>The &amp;window</source>
        <translation>Das &amp;Fenster</translation>
    </message>
    <message>
        <source>In front of a &amp;class</source>
        <translation>Vor der &amp;Klasse</translation>
    </message>
    <message>
        <source>&amp;Drawing a mechanism</source>
        <translation>Einen Mechanismus &amp;zeichnen</translation>
    </message>
    <message>
        <source>F&amp;ormulas</source>
        <translation>&amp;Formeln</translation>
    </message>
    <message>
        <source>Measuring and &amp;reports</source>
        <translation>Messen und &amp;Berichte</translation>
    </message>
    <message>
        <source>Designing for the wor&amp;kshop</source>
        <translation>Entwerfen für die &amp;Werkstatt</translation>
    </message>
    <message>
        <source>&amp;Fitting measurements</source>
        <translation>An Messdaten an&amp;passen</translation>
    </message>
    <message>
        <source>&amp;Try a fit on synthetic data</source>
        <translation>Anpassung an &amp;synthetischen Daten ausprobieren</translation>
    </message>
    <message>
        <source>&amp;About Kinelab</source>
        <translation>Über K&amp;inelab</translation>
    </message>
    <message>
        <source>About Kinelab</source>
        <translation>Über Kinelab</translation>
    </message>
    <message>
        <source>Kinelab %1
A desktop laboratory for mechanics.

Free software under the GNU General Public License, version 3 or later, without any warranty.</source>
        <translation>Kinelab %1
Ein Mechaniklabor für den Desktop.

Freie Software unter der GNU General Public License, Version 3 oder später, ohne jede Gewährleistung.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::MatchForm</name>
    <message>
        <source>&amp;Flip the sign</source>
        <translation>V&amp;orzeichen umkehren</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>&amp;Spalte</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Einheit</translation>
    </message>
    <message>
        <source>The unit of the column&apos;s numbers, such as cm or deg</source>
        <translation>Die Einheit der Zahlen in der Spalte, z. B. cm oder deg</translation>
    </message>
    <message>
        <source>C&amp;hannel</source>
        <translation>&amp;Kanal</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>F&amp;aktor</translation>
    </message>
    <message>
        <source>Multiplies the values, as from pixels to meters</source>
        <translation>Multipliziert die Werte, etwa von Pixeln zu Metern</translation>
    </message>
    <message>
        <source>For an axis that points the other way</source>
        <translation>Für eine Achse, die in die Gegenrichtung zeigt</translation>
    </message>
    <message>
        <source>&amp;Offset</source>
        <translation>Offse&amp;t</translation>
    </message>
    <message>
        <source>Added to the values, after the scale</source>
        <translation>Wird nach dem Faktor zu den Werten addiert</translation>
    </message>
    <message>
        <source>Uncertaint&amp;y</source>
        <translation>Unsi&amp;cherheit</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>One standard uncertainty for all points, such as 2 mm</source>
        <translation>Eine Standardunsicherheit für alle Punkte, z. B. 2 mm</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Zeit</translation>
    </message>
    <message>
        <source>U&amp;nit</source>
        <translation>Ei&amp;nheit</translation>
    </message>
    <message>
        <source>The unit of the times, such as ms</source>
        <translation>Die Einheit der Zeiten, z. B. ms</translation>
    </message>
    <message>
        <source>Rat&amp;e</source>
        <translation>&amp;Rate</translation>
    </message>
    <message>
        <source>Rows a second, such as 30 Hz</source>
        <translation>Zeilen pro Sekunde, z. B. 30 Hz</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Time sh&amp;ift</source>
        <translation>Zeit&amp;versatz</translation>
    </message>
    <message>
        <source>Added to the times. If the motion starts 1.2 s into the film, it is -1.2 s</source>
        <translation>Wird zu den Zeiten addiert. Beginnt die Bewegung im Video nach 1.2 s, beträgt er -1.2 s</translation>
    </message>
    <message>
        <source>Only these times are used, by the data&apos;s own clock</source>
        <translation>Nur diese Zeiten werden verwendet, nach der Uhr der Daten</translation>
    </message>
    <message>
        <source>Use fro&amp;m</source>
        <translation>Ver&amp;wenden ab</translation>
    </message>
    <message>
        <source>the first row</source>
        <translation>erste Zeile</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>the last</source>
        <translation>letzte Zeile</translation>
    </message>
    <message>
        <source>None: a steady rate</source>
        <translation>Keine: feste Rate</translation>
    </message>
    <message>
        <source>One for all points</source>
        <translation>Eine für alle Punkte</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Each point&apos;s own</source>
        <translation>Je Punkt eine eigene</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::MeasurementActions</name>
    <message>
        <source>&amp;Import measurements…</source>
        <translation>Messdaten &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Edit measurements…</source>
        <translation>Messdaten &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Fit to measurements…</source>
        <translation>An Messdaten &amp;anpassen…</translation>
    </message>
    <message>
        <source>Re&amp;move measurements</source>
        <translation>Messdaten &amp;entfernen</translation>
    </message>
    <message>
        <source>Import &amp;trials…</source>
        <translation>&amp;Versuche importieren…</translation>
    </message>
    <message>
        <source>Fit to t&amp;rials…</source>
        <translation>An Ve&amp;rsuche anpassen…</translation>
    </message>
    <message>
        <source>Remo&amp;ve trials</source>
        <translation>Versuche ent&amp;fernen</translation>
    </message>
    <message>
        <source>A table of settings and measured results, such as hook angle against range</source>
        <translation>Eine Tabelle mit Einstellungen und Messergebnissen, z. B. Hakenwinkel und Wurfweite</translation>
    </message>
    <message>
        <source>Draw a table of your own over the curves. Dropping or pasting it works too.</source>
        <translation>Eine eigene Tabelle über die Kurven legen. Hineinziehen oder Einfügen geht auch.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Change the data&apos;s channel, unit, scale, offset or times</source>
        <translation>Kanal, Einheit, Faktor, Offset oder Zeiten der Daten ändern</translation>
    </message>
    <message>
        <source>Fit…</source>
        <translation>Anpassen…</translation>
    </message>
    <message>
        <source>Find the parameters that best explain the data</source>
        <translation>Die Parameter finden, die die Daten am besten erklären</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>Messdaten importieren</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.ods)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.dat *.xlsx *.ods)</translation>
    </message>
    <message>
        <source>Remove trials</source>
        <translation>Versuche entfernen</translation>
    </message>
    <message>
        <source>Remove measurements</source>
        <translation>Messdaten entfernen</translation>
    </message>
    <message>
        <source>The import was canceled.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Import trials</source>
        <translation>Versuche importieren</translation>
    </message>
    <message>
        <source>Edit measurements</source>
        <translation>Messdaten bearbeiten</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::OptionsDialog</name>
    <message>
        <source>That cannot be used.</source>
        <translation>Das ist nicht verwendbar.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::PanelForm</name>
    <message>
        <source>Vary</source>
        <translation>Variiere</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeige</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>%1, against time</source>
        <translation>%1, über der Zeit</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log-Skala</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Repeat each run, nudged by round-off, and draw the mean with an error bar</source>
        <translation>Jeden Lauf mit Störungen in Größe der Rundungsfehler wiederholen und den Mittelwert mit Fehlerbalken zeichnen</translation>
    </message>
    <message>
        <source>with</source>
        <translation>mit</translation>
    </message>
    <message>
        <source>Curve over the map</source>
        <translation>Kurve über der Karte</translation>
    </message>
    <message>
        <source>Another result, to draw as a dashed curve</source>
        <translation>Ein weiteres Ergebnis, als gestrichelte Kurve</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The study&apos;s title</source>
        <translation>Titel der Studie</translation>
    </message>
    <message>
        <source>The panel&apos;s title</source>
        <translation>Titel des Teilbilds</translation>
    </message>
    <message>
        <source>Hold a value</source>
        <translation>Wert festhalten</translation>
    </message>
    <message>
        <source>Give this panel its own value of a parameter, whatever the experiment&apos;s is</source>
        <translation>Diesem Teilbild einen eigenen Parameterwert geben, unabhängig vom Experiment</translation>
    </message>
    <message>
        <source>no curve</source>
        <translation>keine Kurve</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::PanelView</name>
    <message>
        <source>A click plays that run. The arrow keys play the runs beside it.</source>
        <translation>Ein Klick spielt diesen Lauf ab. Die Pfeiltasten spielen die Läufe daneben ab.</translation>
    </message>
    <message>
        <source>Study panel %1</source>
        <translation>Teilbild %1 der Studie</translation>
    </message>
    <message>
        <source>Play a run of the study</source>
        <translation>Lauf der Studie abspielen</translation>
    </message>
    <message>
        <source>That run is refused.</source>
        <translation>Dieser Lauf wird abgelehnt.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ParameterField</name>
    <message>
        <source>%1
Allowed: %2.
In files and commands: %3</source>
        <translation>%1
Erlaubt: %2.
In Dateien und Befehlen: %3</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>Auf %1 zurücksetzen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ParameterForm</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation>geändert: %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::PieceList</name>
    <message>
        <source>Parts, events and points</source>
        <translation>Teile, Ereignisse und Punkte</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Preferences</name>
    <message>
        <source>The last settings could not be restored: %1</source>
        <translation>Die letzten Einstellungen ließen sich nicht wiederherstellen: %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Presenter</name>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Present, or stop presenting (F11)</source>
        <translation>Präsentation starten oder beenden (F11)</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ProgressRow</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1, about %2 s left</source>
        <translation>%1, noch etwa %2 s</translation>
    </message>
    <message>
        <source>%1, about %2 min left</source>
        <translation>%1, noch etwa %2 min</translation>
    </message>
    <message>
        <source>%1, about %2 h left</source>
        <translation>%1, noch etwa %2 h</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::PropertyForm</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Select a point or a part to see its numbers. Right-click it to plot it, or to add a result or an event.</source>
        <translation>Wählen Sie einen Punkt oder ein Teil, um seine Werte zu sehen. Per Rechtsklick fügen Sie ein Diagramm, ein Ergebnis oder ein Ereignis hinzu.</translation>
    </message>
    <message>
        <source>Several are selected. Drag them together, or right-click to duplicate, mirror or delete them.</source>
        <translation>Mehrere sind ausgewählt. Ziehen Sie sie gemeinsam, oder duplizieren, spiegeln oder löschen Sie sie per Rechtsklick.</translation>
    </message>
    <message>
        <source>event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Do ▾</source>
        <translation>Aktion ▾</translation>
    </message>
    <message>
        <source>Plot it, add a result or an event, duplicate or delete it</source>
        <translation>Als Diagramm zeigen, Ergebnis oder Ereignis hinzufügen, duplizieren oder löschen</translation>
    </message>
    <message>
        <source>Collides with the ground</source>
        <translation>Kollidiert mit dem Boden</translation>
    </message>
    <message>
        <source>Change what collides</source>
        <translation>Kollisionen ändern</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::RangeRow</name>
    <message>
        <source>Choose</source>
        <translation>Bestimme</translation>
    </message>
    <message>
        <source>Parameter to choose</source>
        <translation>Zu bestimmender Parameter</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Leave this parameter as it is</source>
        <translation>Diesen Parameter unverändert lassen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Your name, the question, and what you found</source>
        <translation>Ihr Name, die Frage und was Sie herausgefunden haben</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notizen</translation>
    </message>
    <message>
        <source>The report also has the picture, the parameters, the results, the charts with their measurements, and any fit, as the window shows them now.</source>
        <translation>Der Bericht enthält außerdem das Bild, die Parameter, die Ergebnisse, die Diagramme mit ihren Messungen und eine etwaige Anpassung, so wie das Fenster sie jetzt zeigt.</translation>
    </message>
    <message>
        <source>Write the report</source>
        <translation>Bericht schreiben</translation>
    </message>
    <message>
        <source>Save the report as</source>
        <translation>Bericht speichern unter</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Es wurde nichts gedruckt.</translation>
    </message>
    <message>
        <source>The report was sent to the printer.</source>
        <translation>Der Bericht wurde an den Drucker gesendet.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ResultsTable</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>The results are on the clipboard.</source>
        <translation>Die Ergebnisse sind in der Zwischenablage.</translation>
    </message>
    <message>
        <source>&amp;Copy results</source>
        <translation>Ergebnisse &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Return to the settings of %1</source>
        <translation>&amp;Zurück zu den Einstellungen von %1</translation>
    </message>
    <message>
        <source>&amp;Name %1…</source>
        <translation>%1 &amp;benennen…</translation>
    </message>
    <message>
        <source>&amp;Unpin %1</source>
        <translation>%1 &amp;verwerfen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::RunTable</name>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Table of the run</source>
        <translation>Tabelle des Laufs</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Runs</name>
    <message>
        <source>A pinned run could not be computed.</source>
        <translation>Ein gemerkter Lauf ließ sich nicht berechnen.</translation>
    </message>
    <message>
        <source>The accuracy could not be checked.</source>
        <translation>Die Genauigkeit ließ sich nicht prüfen.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ScatterForm</name>
    <message>
        <source>Add a tolerance</source>
        <translation>Neue Toleranz</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ScatterPage</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>The build with the &amp;least</source>
        <translation>Exemplar mit dem &amp;kleinsten Wert</translation>
    </message>
    <message>
        <source>The build with the &amp;greatest</source>
        <translation>Exemplar mit dem &amp;größten Wert</translation>
    </message>
    <message>
        <source>The design as &amp;drawn</source>
        <translation>&amp;Entwurf wie gezeichnet</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Abbildung…</translation>
    </message>
    <message>
        <source>Export the scatter as</source>
        <translation>Streuung exportieren als</translation>
    </message>
    <message>
        <source>&amp;Data…</source>
        <translation>&amp;Daten…</translation>
    </message>
    <message>
        <source>Result to show</source>
        <translation>Gezeigtes Ergebnis</translation>
    </message>
    <message>
        <source>Curve to show</source>
        <translation>Gezeigte Kurve</translation>
    </message>
    <message>
        <source>Click to play such a build</source>
        <translation>Ein Klick spielt ein solches Exemplar ab</translation>
    </message>
    <message>
        <source>Change the tolerances</source>
        <translation>Toleranzen ändern</translation>
    </message>
    <message>
        <source>Back to the design</source>
        <translation>Zurück zum Entwurf</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Build them</source>
        <translation>Fertigen</translation>
    </message>
    <message>
        <source>Each build is off by its own amounts, within these tolerances.</source>
        <translation>Jedes Exemplar weicht innerhalb dieser Toleranzen anders ab.</translation>
    </message>
    <message>
        <source>%L1 of %L2 builds</source>
        <translation>%L1 von %L2 Exemplaren</translation>
    </message>
    <message>
        <source>Canceled after %1.</source>
        <translation>Abgebrochen (%1).</translation>
    </message>
    <message>
        <source>This build is refused. %1</source>
        <translation>Dieses Exemplar wird abgelehnt. %1</translation>
    </message>
    <message>
        <source>Play build %1</source>
        <translation>Exemplar %1 abspielen</translation>
    </message>
    <message>
        <source>This is build %1. Play &gt; The design as drawn goes back.</source>
        <translation>Dies ist Exemplar %1. Abspielen &gt; Entwurf wie gezeichnet führt zurück.</translation>
    </message>
    <message>
        <source>Export the builds as</source>
        <translation>Exemplare exportieren als</translation>
    </message>
    <message>
        <source>Writing the data…</source>
        <translation>Daten werden geschrieben…</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ScenarioPicker</name>
    <message>
        <source>Pendulums, linkages, trebuchets and more, and machines of your own</source>
        <translation>Pendel, Koppelgetriebe, Trebuchets und mehr sowie eigene Maschinen</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Your own settings</source>
        <translation>Eigene Einstellungen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Change this machine on the drawing board</source>
        <translation>Diese Maschine auf dem Zeichenbrett ändern</translation>
    </message>
    <message>
        <source>Preset %1</source>
        <translation>Vorlage %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::SceneView</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>2D view</source>
        <translation>2D-Ansicht</translation>
    </message>
    <message>
        <source>Plus and minus zoom. Shift with an arrow key turns or pans.</source>
        <translation>Plus und Minus zoomen. Umschalt mit einer Pfeiltaste dreht oder verschiebt.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::SearchAnswer</name>
    <message>
        <source>Of its builds %1 work, with a mean of %2. The plain optimum has %3, but %4 of its builds work. The safety costs %5.</source>
        <translation>Von den Exemplaren funktionieren %1, im Mittel mit %2. Das einfache Optimum erreicht %3, aber von dessen Exemplaren funktionieren %4. Die Sicherheit kostet %5.</translation>
    </message>
    <message>
        <source>%1 is %2, of at most %3.</source>
        <translation>%1 ist %2, erlaubt ist höchstens %3.</translation>
    </message>
    <message>
        <source>%1 is %2, of at least %3.</source>
        <translation>%1 ist %2, verlangt ist mindestens %3.</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>kein Ergebnis</translation>
    </message>
    <message>
        <source>The best values, and the result&apos;s sensitivity to them</source>
        <translation>Die besten Werte und wie empfindlich das Ergebnis auf sie reagiert</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Darunter</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Best found. %1: %2</source>
        <translation>Bester Fund. %1: %2</translation>
    </message>
    <message>
        <source>Best so far. %1: %2</source>
        <translation>Bisher am besten. %1: %2</translation>
    </message>
    <message>
        <source>Below and Above are the change in the result when that one parameter moves a step. In parentheses: that run is out of bounds, breaks a limit, or does not count.</source>
        <translation>„Darunter“ und „Darüber“ zeigen, wie sich das Ergebnis ändert, wenn nur dieser Parameter um einen Schritt abweicht. In Klammern: Der Lauf liegt außerhalb der Grenzen, verletzt eine Bedingung oder zählt nicht.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::SearchForm</name>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The greatest</source>
        <translation>Maximum von</translation>
    </message>
    <message>
        <source>The least</source>
        <translation>Minimum von</translation>
    </message>
    <message>
        <source>A target for</source>
        <translation>Zielwert für</translation>
    </message>
    <message>
        <source>Result to optimize</source>
        <translation>Zu optimierendes Ergebnis</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielwert</translation>
    </message>
    <message>
        <source>95% of the builds must work, across the tolerances</source>
        <translation>95% der Exemplare müssen trotz Toleranzen funktionieren</translation>
    </message>
    <message>
        <source>The tolerances are those of the page Scatter</source>
        <translation>Es gelten die Toleranzen der Seite „Streuung“</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>Neuer Parameter</translation>
    </message>
    <message>
        <source>Add a limit</source>
        <translation>Neue Bedingung</translation>
    </message>
    <message>
        <source>Allow warnings</source>
        <translation>Warnungen zulassen</translation>
    </message>
    <message>
        <source>Let a run with warnings be the answer</source>
        <translation>Auch ein Lauf mit Warnungen darf die Lösung sein</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::SearchPage</name>
    <message>
        <source>Apply and play</source>
        <translation>Übernehmen, abspielen</translation>
    </message>
    <message>
        <source>Make the best run the experiment. Undo takes that back.</source>
        <translation>Den besten Lauf zum Experiment machen. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>Change the search</source>
        <translation>Suche ändern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>The other parameters keep the experiment&apos;s values.</source>
        <translation>Die übrigen Parameter behalten die Werte des Experiments.</translation>
    </message>
    <message>
        <source>It had not settled after %1.</source>
        <translation>Noch nicht konvergiert (%1).</translation>
    </message>
    <message>
        <source>Settled after %1.</source>
        <translation>Konvergiert (%1).</translation>
    </message>
    <message>
        <source>Canceled after %1.</source>
        <translation>Abgebrochen (%1).</translation>
    </message>
    <message>
        <source>Ended after %1.</source>
        <translation>Beendet (%1).</translation>
    </message>
    <message>
        <source>Apply the best values</source>
        <translation>Beste Werte übernehmen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Session</name>
    <message>
        <source>This moment could not be drawn. %1</source>
        <translation>Dieser Zeitpunkt ließ sich nicht zeichnen. %1</translation>
    </message>
    <message>
        <source>as shown</source>
        <translation>wie gezeigt</translation>
    </message>
    <message>
        <source>This run is already pinned, as %1.</source>
        <translation>Dieser Lauf ist schon als %1 gemerkt.</translation>
    </message>
    <message>
        <source>At most %1 runs can be pinned. Unpin one first.</source>
        <translation>Höchstens %1 Läufe lassen sich merken. Verwerfen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Pinned as %1. Change a value to compare.</source>
        <translation>Als %1 gemerkt. Ändern Sie einen Wert, um zu vergleichen.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lauf verwerfen</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>%1 benennen</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>Alle Läufe verwerfen</translation>
    </message>
    <message>
        <source>Return to %1</source>
        <translation>Zurück zu %1</translation>
    </message>
    <message>
        <source>The dragged point is gone, so its drags were cleared. Undo brings them back.</source>
        <translation>Den gezogenen Punkt gibt es nicht mehr, daher wurden seine Eingriffe gelöscht. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Drags, pins, data or panels that no longer fit were removed. Undo brings them back.</source>
        <translation>Eingriffe, gemerkte Läufe, Daten oder Teilbilder, die nicht mehr passen, wurden entfernt. „Rückgängig“ holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::SettingRow</name>
    <message>
        <source>Hold</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>Parameter to hold</source>
        <translation>Festzuhaltender Parameter</translation>
    </message>
    <message>
        <source>at</source>
        <translation>bei</translation>
    </message>
    <message>
        <source>Value to hold</source>
        <translation>Festzuhaltender Wert</translation>
    </message>
    <message>
        <source>Use the experiment&apos;s value</source>
        <translation>Wert des Experiments verwenden</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::StatusLine</name>
    <message>
        <source>Energy balances to better than %1</source>
        <translation>Energiebilanz genauer als %1</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Berechnung…</translation>
    </message>
    <message>
        <source>Computing… %1</source>
        <translation>Berechnung… %1</translation>
    </message>
    <message>
        <source>Stopped at %1. Play goes on.</source>
        <translation>Bei %1 gestoppt. Abspielen setzt fort.</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergiert</translation>
    </message>
    <message>
        <source>Energy is off by %1</source>
        <translation>Energie weicht um %1 ab</translation>
    </message>
    <message>
        <source>Energy balances to %1</source>
        <translation>Energiebilanz auf %1 genau</translation>
    </message>
    <message>
        <source>The last good run is shown.</source>
        <translation>Gezeigt wird der letzte gültige Lauf.</translation>
    </message>
    <message>
        <source>Checking the accuracy…</source>
        <translation>Genauigkeit wird geprüft…</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::StudyDock</name>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>This file has a study: see Study &gt; Sweep.</source>
        <translation>Diese Datei enthält eine Studie: siehe Studie &gt; Messreihe.</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>&amp;Messreihe</translation>
    </message>
    <message>
        <source>See how a result depends on one or two parameters</source>
        <translation>Sehen, wie ein Ergebnis von einem oder zwei Parametern abhängt</translation>
    </message>
    <message>
        <source>&amp;Optimize</source>
        <translation>&amp;Optimieren</translation>
    </message>
    <message>
        <source>Find the values that give the best result</source>
        <translation>Die Werte finden, die das beste Ergebnis liefern</translation>
    </message>
    <message>
        <source>S&amp;catter</source>
        <translation>&amp;Streuung</translation>
    </message>
    <message>
        <source>See what the tolerances of a build do to its results</source>
        <translation>Sehen, wie sich Fertigungstoleranzen auf die Ergebnisse auswirken</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>Beis&amp;piele</translation>
    </message>
    <message>
        <source>&amp;Close the study</source>
        <translation>Studie s&amp;chließen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Optimize</source>
        <translation>Optimieren</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuung</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::StudyExports</name>
    <message>
        <source>&amp;Figure, as SVG, PDF or PNG…</source>
        <translation>&amp;Abbildung als SVG, PDF oder PNG…</translation>
    </message>
    <message>
        <source>&amp;Data, as CSV…</source>
        <translation>&amp;Daten als CSV…</translation>
    </message>
    <message>
        <source>&amp;Copy the figure</source>
        <translation>Abbildung &amp;kopieren</translation>
    </message>
    <message>
        <source>Export the study&apos;s figure</source>
        <translation>Abbildung der Studie exportieren</translation>
    </message>
    <message>
        <source>Export the study as</source>
        <translation>Studie exportieren als</translation>
    </message>
    <message>
        <source>Export the study&apos;s data</source>
        <translation>Daten der Studie exportieren</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>Zei&amp;len</translation>
    </message>
    <message>
        <source>One for each run</source>
        <translation>Eine je Lauf</translation>
    </message>
    <message>
        <source>Time histories %1</source>
        <translation>Zeitverläufe %1</translation>
    </message>
    <message>
        <source>Writing the data…</source>
        <translation>Daten werden geschrieben…</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::StudyView</name>
    <message>
        <source>Choose what to vary and what to show, and press Run.
Then a click on the figure plays that run.</source>
        <translation>Wählen Sie, was variiert und was gezeigt wird, und drücken Sie „Starten“.
Danach spielt ein Klick in die Abbildung den jeweiligen Lauf ab.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::SweepPage</name>
    <message>
        <source>Panel</source>
        <translation>Teilbild</translation>
    </message>
    <message>
        <source>Show or hide the panel&apos;s form</source>
        <translation>Formular des Teilbilds ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Panel to edit</source>
        <translation>Zu bearbeitendes Teilbild</translation>
    </message>
    <message>
        <source>Add a panel, as a copy of this one</source>
        <translation>Ein Teilbild als Kopie von diesem hinzufügen</translation>
    </message>
    <message>
        <source>Remove this panel</source>
        <translation>Dieses Teilbild entfernen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs</source>
        <translation>%L1 von %L2 Läufen</translation>
    </message>
    <message>
        <source>These runs are of earlier settings. Run brings them up to date.</source>
        <translation>Diese Läufe gehören zu früheren Einstellungen. „Starten“ aktualisiert sie.</translation>
    </message>
    <message>
        <source>Every run was refused. The first: %1</source>
        <translation>Alle Läufe wurden abgelehnt. Der erste: %1</translation>
    </message>
    <message>
        <source>Runs to compute: %L1</source>
        <translation>Zu berechnende Läufe: %L1</translation>
    </message>
    <message>
        <source>%1. Run computes the rest.</source>
        <translation>%1. „Starten“ berechnet den Rest.</translation>
    </message>
    <message>
        <source>%1. A click plays one.</source>
        <translation>%1. Ein Klick spielt einen ab.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Change the study</source>
        <translation>Studie ändern</translation>
    </message>
    <message>
        <source>No panel was added.</source>
        <translation>Es wurde kein Teilbild hinzugefügt.</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>Teilbild hinzufügen</translation>
    </message>
    <message>
        <source>Remove a panel</source>
        <translation>Teilbild entfernen</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::TablePreview</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>%1 (found)</source>
        <translation>%1 (erkannt)</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>Die ersten Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>&amp;Delimiter</source>
        <translation>Trennze&amp;ichen</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Doppelpunkt</translation>
    </message>
    <message>
        <source>Decimal mar&amp;k</source>
        <translation>&amp;Dezimalzeichen</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Sh&amp;eet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>Kodierun&amp;g</translation>
    </message>
    <message>
        <source>The table is not understood yet. Here it is as written.</source>
        <translation>Die Tabelle ist noch nicht verstanden. Hier steht sie im Wortlaut.</translation>
    </message>
    <message>
        <source>not UTF-8</source>
        <translation>nicht UTF-8</translation>
    </message>
    <message>
        <source>the header is not used, as %1</source>
        <translation>die Kopfzeile wird nicht verwendet, denn %1</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>keine Kopfzeile</translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>Kopfzeile in Zeile %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>The left and right arrow keys step, and Home restarts.</source>
        <translation>Die Pfeiltasten links und rechts gehen schrittweise, Pos1 beginnt von vorn.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::TransportBar</name>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Von vorn</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>&amp;Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>Schritt v&amp;or</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Abspieltempo</translation>
    </message>
    <message>
        <source>Playback speed. 1× is real time; Auto is the pace that suits the run.</source>
        <translation>Abspieltempo. 1× ist Echtzeit; Auto ist das Tempo, das zum Lauf passt.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Schleife</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Auto %1×</source>
        <translation>Auto %1×</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::TrialsDialog</name>
    <message>
        <source>Set: %1</source>
        <translation>Eingestellt: %1</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>Gemessen: %1</translation>
    </message>
    <message>
        <source>Uncertainty of: %1</source>
        <translation>Unsicherheit von: %1</translation>
    </message>
    <message>
        <source>Import trials from %1</source>
        <translation>Versuche aus %1 importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Einheit von %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::UnknownsForm</name>
    <message>
        <source>What to fit</source>
        <translation>Was angepasst wird</translation>
    </message>
    <message>
        <source>Lower bound of %1</source>
        <translation>Untergrenze von %1</translation>
    </message>
    <message>
        <source>Upper bound of %1</source>
        <translation>Obergrenze von %1</translation>
    </message>
    <message>
        <source>Other parameters</source>
        <translation>Weitere Parameter</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ViewArea</name>
    <message>
        <source>3D needs OpenGL 3.3, which this display does not have.</source>
        <translation>3D braucht OpenGL 3.3, das diese Anzeige nicht bietet.</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>2D projection</source>
        <translation>2D-Projektion</translation>
    </message>
</context>
</TS>
