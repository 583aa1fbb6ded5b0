<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>BoardPainter</name>
    <message>
        <source>not joined</source>
        <translation>sin unir</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>articulado</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fijo</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>masa</translation>
    </message>
    <message>
        <source>collides</source>
        <translation>choca</translation>
    </message>
</context>
<context>
    <name>Builds</name>
    <message>
        <source>%1, without a warning</source>
        <translation>%1, sin avisos</translation>
    </message>
    <message>
        <source>Warned: %1</source>
        <translation>Con aviso: %1</translation>
    </message>
    <message>
        <source>No tolerance is known to change it</source>
        <translation>No se conoce ninguna tolerancia que lo cambie</translation>
    </message>
    <message>
        <source>Which tolerance matters: its part of the variance</source>
        <translation>Qué tolerancia importa: su parte de la varianza</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Ejemplares</translation>
    </message>
    <message>
        <source>Mean %1, σ %2; 90% within %3 and %4</source>
        <translation>Media %1, σ %2; el 90% entre %3 y %4</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Nominal</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>90% of the builds</source>
        <translation>90% de los ejemplares</translation>
    </message>
    <message>
        <source>How the builds end</source>
        <translation>Cómo terminan los ejemplares</translation>
    </message>
    <message>
        <source>Default settings</source>
        <translation>Valores predeterminados</translation>
    </message>
    <message>
        <source>%L1 builds, with %2</source>
        <translation>%L1 ejemplares, con %2</translation>
    </message>
</context>
<context>
    <name>ChannelDialog</name>
    <message>
        <source>Add a channel</source>
        <translation>Añadir un canal</translation>
    </message>
    <message>
        <source>Change the channel</source>
        <translation>Cambiar el canal</translation>
    </message>
    <message>
        <source>of channels, parameters and time, in SI</source>
        <translation>de canales, parámetros y tiempo, en el SI</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Unidad</translation>
    </message>
    <message>
        <source>optional, such as m/s</source>
        <translation>opcional, como m/s</translation>
    </message>
    <message>
        <source>The curve appears here as you type.</source>
        <translation>La curva aparece aquí mientras escribe.</translation>
    </message>
    <message>
        <source>It has no finite value at any time</source>
        <translation>No tiene valor finito en ningún instante</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>DataPlots</name>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1, medición</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Measured less model</source>
        <translation>Medido menos modelo</translation>
    </message>
    <message>
        <source>Residual of %1: %2 rms</source>
        <translation>Residuo de %1: %2 rms</translation>
    </message>
    <message>
        <source>No point of %1 lies within the run</source>
        <translation>Ningún punto de %1 cae dentro de la simulación</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>No se copió nada.</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiado al portapapeles.</translation>
    </message>
    <message>
        <source>Computing the loads…</source>
        <translation>Calculando las cargas…</translation>
    </message>
    <message>
        <source>Export the drawing as</source>
        <translation>Exportar el plano como</translation>
    </message>
</context>
<context>
    <name>FitReports</name>
    <message>
        <source>%1, not determined</source>
        <translation>%1, sin determinar</translation>
    </message>
    <message>
        <source>The estimates assume: %1</source>
        <translation>Las estimaciones suponen: %1</translation>
    </message>
    <message>
        <source>The start and the offsets also assume: %1</source>
        <translation>El inicio y los desplazamientos suponen además: %1</translation>
    </message>
</context>
<context>
    <name>FlagKey</name>
    <message>
        <source>Warned</source>
        <translation>Con aviso</translation>
    </message>
    <message>
        <source>Warned: %1</source>
        <translation>Con aviso: %1</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Sin valor</translation>
    </message>
    <message>
        <source>No value: %1</source>
        <translation>Sin valor: %1</translation>
    </message>
</context>
<context>
    <name>GaugeActions</name>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Regla</translation>
    </message>
    <message>
        <source>Drag it, or its ends. They snap to the machine, unless Shift is held.</source>
        <translation>Arrástrela, o arrastre sus extremos. Se adhieren a la máquina, salvo si se mantiene Mayús.</translation>
    </message>
    <message>
        <source>&amp;Protractor</source>
        <translation>Trans&amp;portador</translation>
    </message>
    <message>
        <source>Stop&amp;watch</source>
        <translation>Cro&amp;nómetro</translation>
    </message>
    <message>
        <source>It counts the run&apos;s own time, at any playback speed.</source>
        <translation>Cuenta el tiempo de la simulación, a cualquier velocidad de reproducción.</translation>
    </message>
    <message>
        <source>Start or st&amp;op the stopwatch</source>
        <translation>&amp;Iniciar o parar el cronómetro</translation>
    </message>
</context>
<context>
    <name>GaugeTexts</name>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>A cero</translation>
    </message>
</context>
<context>
    <name>HistoryPlot</name>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Pregunta</translation>
    </message>
    <message>
        <source>&amp;Sliders</source>
        <translation>&amp;Deslizadores</translation>
    </message>
    <message>
        <source>&amp;Hide the results until they are asked for</source>
        <translation>&amp;Ocultar los resultados hasta que se pidan</translation>
    </message>
    <message>
        <source>The charts and layers are those that are shown. Save the experiment to keep the lesson.</source>
        <translation>Las gráficas y las capas son las que están a la vista. Guarde el experimento para conservar la lección.</translation>
    </message>
    <message>
        <source>Change the lesson</source>
        <translation>Cambiar la lección</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Energy bars</source>
        <translation>Barras de energía</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>&amp;Nombrar…</translation>
    </message>
    <message>
        <source>&amp;Return to these settings</source>
        <translation>&amp;Volver a estos valores</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>&amp;Soltar</translation>
    </message>
    <message>
        <source>Unpin &amp;all</source>
        <translation>Soltar &amp;todas</translation>
    </message>
    <message>
        <source>S&amp;ide by side</source>
        <translation>&amp;Lado a lado</translation>
    </message>
    <message>
        <source>Pin a run and change a value, to see both side by side.</source>
        <translation>Fije una simulación y cambie un valor para ver ambas lado a lado.</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Nombrar %1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>empty labels it by its values</source>
        <translation>si está vacío, se rotula con sus valores</translation>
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
        <translation>&amp;Ambas</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>&amp;Unidades</translation>
    </message>
    <message>
        <source>&amp;Metric</source>
        <translation>&amp;Métricas</translation>
    </message>
    <message>
        <source>&amp;US customary</source>
        <translation>&amp;Estadounidenses</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Tamaño del te&amp;xto</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Kinelab will use this language when it is next started.</source>
        <translation>Kinelab usará este idioma la próxima vez que se inicie.</translation>
    </message>
</context>
<context>
    <name>PanelReadout</name>
    <message>
        <source>%1, mean of %2</source>
        <translation>%1, media de %2</translation>
    </message>
    <message>
        <source>Not computed yet</source>
        <translation>Aún sin calcular</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Rechazada: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>sin valor</translation>
    </message>
    <message>
        <source> at %1</source>
        <translation> en %1</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fallida: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>This run</source>
        <translation>Esta simulación</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Not done</source>
        <translation>No se realizó</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>ReadingPlots</name>
    <message>
        <source>%1 fit</source>
        <translation>Ajuste: %1</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Frecuencia (Hz)</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1, medición</translation>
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
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Rms</source>
        <translation>Rms</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Mín.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Máx.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>sin determinar</translation>
    </message>
    <message>
        <source>Residual, rms</source>
        <translation>Residuo, rms</translation>
    </message>
    <message>
        <source>%1, with t from %2</source>
        <translation>%1, con t desde %2</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>Add a result</source>
        <translation>Añadir un resultado</translation>
    </message>
    <message>
        <source>Change the result</source>
        <translation>Cambiar el resultado</translation>
    </message>
    <message>
        <source>A formula of other results</source>
        <translation>Una fórmula de otros resultados</translation>
    </message>
    <message>
        <source>The greatest value of a curve</source>
        <translation>El valor máximo de una curva</translation>
    </message>
    <message>
        <source>The least value of a curve</source>
        <translation>El valor mínimo de una curva</translation>
    </message>
    <message>
        <source>The mean of a curve</source>
        <translation>La media de una curva</translation>
    </message>
    <message>
        <source>The rms of a curve</source>
        <translation>El valor eficaz (rms) de una curva</translation>
    </message>
    <message>
        <source>The period of a curve</source>
        <translation>El periodo de una curva</translation>
    </message>
    <message>
        <source>A curve&apos;s value at one moment</source>
        <translation>El valor de una curva en un instante</translation>
    </message>
    <message>
        <source>It &amp;is</source>
        <translation>&amp;Tipo</translation>
    </message>
    <message>
        <source>Fro&amp;m</source>
        <translation>&amp;Desde</translation>
    </message>
    <message>
        <source>the start; or a time or an event</source>
        <translation>el inicio; o un instante o un evento</translation>
    </message>
    <message>
        <source>Un&amp;til</source>
        <translation>&amp;Hasta</translation>
    </message>
    <message>
        <source>the end; or a time or an event</source>
        <translation>el final; o un instante o un evento</translation>
    </message>
    <message>
        <source>&amp;At</source>
        <translation>&amp;Instante</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Unidad</translation>
    </message>
    <message>
        <source>optional, such as m/s</source>
        <translation>opcional, como m/s</translation>
    </message>
    <message>
        <source>of results and parameters, in SI</source>
        <translation>de resultados y parámetros, en el SI</translation>
    </message>
    <message>
        <source>a channel, or a formula of channels, in SI</source>
        <translation>un canal, o una fórmula de canales, en el SI</translation>
    </message>
    <message>
        <source>This run has no such value.</source>
        <translation>Esta simulación no tiene ese valor.</translation>
    </message>
</context>
<context>
    <name>RunPlots</name>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>not to be trusted</source>
        <translation>no confiable</translation>
    </message>
    <message>
        <source>%1, between the cursors</source>
        <translation>%1, entre los cursores</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Teoría</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Default settings</source>
        <translation>Valores predeterminados</translation>
    </message>
    <message>
        <source>From %1 to %2, of a run of %3</source>
        <translation>De %1 a %2, en una simulación de %3</translation>
    </message>
</context>
<context>
    <name>SceneKeys</name>
    <message>
        <source>compressed to stretched</source>
        <translation>de comprimido a estirado</translation>
    </message>
    <message>
        <source>%1: nothing to draw</source>
        <translation>%1: nada que dibujar</translation>
    </message>
</context>
<context>
    <name>Sections</name>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>It was also dragged by hand during the run.</source>
        <translation>Además, se arrastró a mano durante la simulación.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>As this run</source>
        <translation>Como esta simulación</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta simulación</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Fórmulas</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>%1, between the cursors at %2 and %3</source>
        <translation>%1, entre los cursores en %2 y %3</translation>
    </message>
    <message>
        <source>Fitted curve: %1</source>
        <translation>Curva ajustada: %1</translation>
    </message>
    <message>
        <source>%1, not determined</source>
        <translation>%1, sin determinar</translation>
    </message>
    <message>
        <source>The model against the measurements</source>
        <translation>El modelo frente a las mediciones</translation>
    </message>
    <message>
        <source>The model, fitted to the measurements</source>
        <translation>El modelo, ajustado a las mediciones</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Peaks in the spectrum of %1</source>
        <translation>Picos del espectro de %1</translation>
    </message>
    <message>
        <source>Simulated with Kinelab %1</source>
        <translation>Simulado con Kinelab %1</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Part</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Peak load</source>
        <translation>Carga máx.</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Outcome: %1.</source>
        <translation>Desenlace: %1.</translation>
    </message>
    <message>
        <source>%1.  Scale %2, printed at full size.</source>
        <translation>%1.  Escala %2, si se imprime a tamaño real.</translation>
    </message>
    <message>
        <source>The machine at its start. Peak loads leave out impacts, whose force depends on how stiff the real parts are: size each part for its impulse too.</source>
        <translation>La máquina al inicio. Las cargas máximas excluyen los impactos, cuya fuerza depende de la rigidez de las piezas reales: dimensione cada pieza también para su impulso.</translation>
    </message>
</context>
<context>
    <name>StudyHeading</name>
    <message>
        <source>Default settings</source>
        <translation>Valores predeterminados</translation>
    </message>
    <message>
        <source>. Unfinished: drawn from %1 of %2 runs</source>
        <translation>. Sin terminar: trazado con %1 de %2 simulaciones</translation>
    </message>
</context>
<context>
    <name>TableSources</name>
    <message>
        <source>the pasted table</source>
        <translation>la tabla pegada</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>The pasted table</source>
        <translation>La tabla pegada</translation>
    </message>
</context>
<context>
    <name>ToleranceRow</name>
    <message>
        <source>Build</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Parameter with a tolerance</source>
        <translation>Parámetro con tolerancia</translation>
    </message>
    <message>
        <source>to ±</source>
        <translation>con ±</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>With a unit, such as 2 mm, or in percent</source>
        <translation>Con unidad, como 2 mm, o en porcentaje</translation>
    </message>
    <message>
        <source>Kind of spread</source>
        <translation>Tipo de distribución</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>a lo sumo</translation>
    </message>
    <message>
        <source>normal, σ</source>
        <translation>normal, σ</translation>
    </message>
    <message>
        <source>Remove this tolerance</source>
        <translation>Quitar esta tolerancia</translation>
    </message>
</context>
<context>
    <name>TrialPlots</name>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Measured less model</source>
        <translation>Medido menos modelo</translation>
    </message>
</context>
<context>
    <name>VariableDialog</name>
    <message>
        <source>Add a variable</source>
        <translation>Añadir una variable</translation>
    </message>
    <message>
        <source>Change the variable</source>
        <translation>Cambiar la variable</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>&amp;Valor</translation>
    </message>
    <message>
        <source>with its unit, such as 500 kg/m^3</source>
        <translation>con su unidad, como 500 kg/m^3</translation>
    </message>
    <message>
        <source>&amp;Slider from</source>
        <translation>&amp;Deslizador desde</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>Slider &amp;to</source>
        <translation>Deslizador &amp;hasta</translation>
    </message>
    <message>
        <source>A slider from %1 to %2, at %3. To use it, type its name into a parameter&apos;s box.</source>
        <translation>Un deslizador de %1 a %2, situado en %3. Para usarlo, escriba su nombre en la casilla de un parámetro.</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay suficiente memoria</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>interrumpido</translation>
    </message>
    <message>
        <source>“{}”</source>
        <translation>«{}»</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>unknown {} {}; did you mean {}? Allowed: {}</source>
        <translation>no se reconoce {1} como {0}; ¿quiso decir {2}? Se admite: {3}</translation>
    </message>
    <message>
        <source>unknown {} {}. Allowed: {}</source>
        <translation>no se reconoce {1} como {0}. Se admite: {2}</translation>
    </message>
    <message>
        <source>give a plain number</source>
        <translation>indique un número sin unidad</translation>
    </message>
    <message>
        <source>give a unit of {}, such as {}</source>
        <translation>indique una unidad de {}, como {}</translation>
    </message>
    <message>
        <source>give a unit of {}, such as {} or {}</source>
        <translation>indique una unidad de {}, como {} o {}</translation>
    </message>
    <message>
        <source>{} is not a known unit; {}</source>
        <translation>{} no es una unidad conocida; {}</translation>
    </message>
    <message>
        <source>{} is a unit of the wrong kind; {}</source>
        <translation>{} es una unidad de otra magnitud; {}</translation>
    </message>
    <message>
        <source>{} is read with 1 Hz as 1 rad/s. If you mean turns a second, write rps for Hz; otherwise write {}.</source>
        <translation>{} se lee tomando 1 Hz como 1 rad/s. Si se refiere a vueltas por segundo, escriba rps en vez de Hz; si no, escriba {}.</translation>
    </message>
    <message>
        <source>it is too large or too small for a number</source>
        <translation>es demasiado grande o demasiado pequeño para un número</translation>
    </message>
    <message>
        <source>it is not a finite number</source>
        <translation>no es un número finito</translation>
    </message>
    <message>
        <source>write it with a decimal point, and no comma</source>
        <translation>escríbalo con punto decimal y sin coma</translation>
    </message>
    <message>
        <source>it is too large for a number</source>
        <translation>es demasiado grande para un número</translation>
    </message>
    <message>
        <source>plain number</source>
        <translation>número puro</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>length</source>
        <translation>longitud</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>masa</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ángulo</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>frecuencia</translation>
    </message>
    <message>
        <source>angular speed</source>
        <translation>rapidez angular</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>rapidez</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>aceleración</translation>
    </message>
    <message>
        <source>force</source>
        <translation>fuerza</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energía</translation>
    </message>
    <message>
        <source>torque</source>
        <translation>torque</translation>
    </message>
    <message>
        <source>angular acceleration</source>
        <translation>aceleración angular</translation>
    </message>
    <message>
        <source>stiffness</source>
        <translation>rigidez</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>amortiguamiento</translation>
    </message>
    <message>
        <source>angular damping</source>
        <translation>amortiguamiento angular</translation>
    </message>
    <message>
        <source>impulse</source>
        <translation>impulso</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>momento lineal</translation>
    </message>
    <message>
        <source>angular momentum</source>
        <translation>momento angular</translation>
    </message>
    <message>
        <source>moment of inertia</source>
        <translation>momento de inercia</translation>
    </message>
    <message>
        <source>mass per area</source>
        <translation>masa por área</translation>
    </message>
    <message>
        <source>density</source>
        <translation>densidad</translation>
    </message>
    <message>
        <source>that kind</source>
        <translation>esa magnitud</translation>
    </message>
    <message>
        <source>{} is not a known unit. Allowed: one such as m, cm/s, kg m^2, deg, W or 1/s</source>
        <translation>{} no es una unidad conocida. Se admite: una como m, cm/s, kg m^2, deg, W o 1/s</translation>
    </message>
    <message>
        <source>{} {} has no formula. Allowed: NAME=FORMULA, or NAME (UNIT)=FORMULA</source>
        <translation>{} {} no tiene fórmula. Se admite: NOMBRE=FÓRMULA, o NOMBRE (UNIDAD)=FÓRMULA</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}: {}</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>A variable of your own.</source>
        <translation>Una variable propia.</translation>
    </message>
    <message>
        <source>{} has a min of {} and a max of {}. Allowed: a min below the max</source>
        <translation>{} tiene un min de {} y un max de {}. Se admite: un min menor que el max</translation>
    </message>
    <message>
        <source>the slider of {} runs from {} to {}. Allowed: a start below the end, and each {}</source>
        <translation>el deslizador de {} va de {} a {}. Se admite: un inicio menor que el final, y que cada uno sea {}</translation>
    </message>
    <message>
        <source>{}: {}, or a time</source>
        <translation>{}: {}, o un instante</translation>
    </message>
    <message>
        <source>event</source>
        <translation>evento</translation>
    </message>
    <message>
        <source>there are {} {}. Allowed: up to {}</source>
        <translation>hay {} {}. Se admite: hasta {}</translation>
    </message>
    <message>
        <source>variables</source>
        <translation>variables</translation>
    </message>
    <message>
        <source>channels</source>
        <translation>canales</translation>
    </message>
    <message>
        <source>results</source>
        <translation>resultados</translation>
    </message>
    <message>
        <source>{} is defined twice. Allowed: each name once</source>
        <translation>{} se define dos veces. Se admite: cada nombre una vez</translation>
    </message>
    <message>
        <source>value and at go together. Allowed: both, or neither</source>
        <translation>las claves value y at van juntas. Se admite: ambas o ninguna</translation>
    </message>
    <message>
        <source>it has no span of time. Allowed: from and to beside max, min, mean, rms or period</source>
        <translation>no tiene intervalo de tiempo. Se admite: from y to junto a max, min, mean, rms o period</translation>
    </message>
    <message>
        <source>its span ends at {}. Allowed: an end after its start</source>
        <translation>su intervalo termina en {}. Se admite: un final posterior a su inicio</translation>
    </message>
    <message>
        <source>{} is a channel, which changes in time. Allowed: its max, min, mean, rms or period, or its value at a time, as a result of its own</source>
        <translation>{} es un canal, que cambia con el tiempo. Se admite: su max, min, mean, rms o period, o su valor en un instante, como resultado aparte</translation>
    </message>
    <message>
        <source>time, channels, numeric parameters and variables</source>
        <translation>tiempo, canales, parámetros numéricos y variables</translation>
    </message>
    <message>
        <source>results, numeric parameters and variables</source>
        <translation>resultados, parámetros numéricos y variables</translation>
    </message>
    <message>
        <source>{} is fixed. Start the track at a point that can slide</source>
        <translation>{} es un punto fijo. Empiece la guía en un punto que pueda deslizarse</translation>
    </message>
    <message>
        <source>a plate needs corners that are not in line</source>
        <translation>una placa necesita vértices que no estén alineados</translation>
    </message>
    <message>
        <source>there is nothing to act on. Click a point or a body</source>
        <translation>no hay nada sobre lo que actuar. Haga clic en un punto o un cuerpo</translation>
    </message>
    <message>
        <source>it needs two ends that are apart</source>
        <translation>necesita dos extremos separados</translation>
    </message>
    <message>
        <source>there is nothing to turn. Click a bar, a plate or a disk, or its pin</source>
        <translation>no hay nada que girar. Haga clic en una barra, una placa o un disco, o en su pasador</translation>
    </message>
    <message>
        <source>only bodies and masses collide. Select two or more of them</source>
        <translation>solo chocan los cuerpos y las masas. Seleccione dos o más</translation>
    </message>
    <message>
        <source>{} keeps to its formula, {}, and goes only where that lets it. Move the slider, or type a number in its place</source>
        <translation>{} sigue su fórmula, {}, y solo va adonde esta lo permite. Mueva el deslizador o escriba un número en su lugar</translation>
    </message>
    <message>
        <source>{} follows the motion, by {}, so it cannot be mirrored. Type a number there first</source>
        <translation>{} sigue el movimiento, según {}, así que no se puede reflejar. Escriba antes un número ahí</translation>
    </message>
    <message>
        <source>it has no number that a slider could start from. Type one first</source>
        <translation>no tiene un número del que pueda partir un deslizador. Escriba uno primero</translation>
    </message>
    <message>
        <source>the {} cannot be turned into a mechanism. Allowed: {}</source>
        <translation>el escenario {} no se puede convertir en mecanismo. Se admite: {}</translation>
    </message>
    <message>
        <source>the slider of {} has {} numbers. Allowed: [low, high]</source>
        <translation>el deslizador de {} tiene {} números. Se admite: [mínimo, máximo]</translation>
    </message>
    <message>
        <source>{} has {} formulas. Allowed: one of {}</source>
        <translation>{} tiene {} fórmulas. Se admite: una de {}</translation>
    </message>
    <message>
        <source>the search does not have one goal. Allowed: maximize or minimize, or only a target</source>
        <translation>la búsqueda no tiene un único objetivo. Se admite: maximize o minimize, o solo target</translation>
    </message>
    <message>
        <source>an experiment file</source>
        <translation>un archivo de experimento</translation>
    </message>
    <message>
        <source>format = {}: {}. Allowed: 1 or {}</source>
        <translation>format = {}: {}. Se admite: 1 o {}</translation>
    </message>
    <message>
        <source>this file needs a newer Kinelab</source>
        <translation>este archivo necesita un Kinelab más reciente</translation>
    </message>
    <message>
        <source>there is no such format</source>
        <translation>ese formato no existe</translation>
    </message>
    <message>
        <source>no scenario is named. Allowed: a line scenario = &quot;NAME&quot; above the tables, with {}</source>
        <translation>no se indica ningún escenario. Se admite: una línea scenario = &quot;NOMBRE&quot; antes de las tablas, con {}</translation>
    </message>
    <message>
        <source>{} is a parameter. Allowed: below a line [parameters]</source>
        <translation>{} es un parámetro. Se admite: debajo de una línea [parameters]</translation>
    </message>
    <message>
        <source>an autosave</source>
        <translation>una copia automática</translation>
    </message>
    <message>
        <source>kind of input</source>
        <translation>tipo de entrada</translation>
    </message>
    <message numerus="yes">
        <source>a sample has {} numbers. Allowed: [t, x, y, z]</source>
        <comment>a sample has {} number. Allowed: [t, x, y, z]</comment>
        <translation>
            <numerusform>una muestra tiene {} número. Se admite: [t, x, y, z]</numerusform>
            <numerusform>una muestra tiene {} números. Se admite: [t, x, y, z]</numerusform>
        </translation>
    </message>
    <message>
        <source>there are too many pins. Allowed: up to {}</source>
        <translation>hay demasiadas simulaciones fijadas. Se admite: hasta {}</translation>
    </message>
    <message>
        <source>the {} has no [{}]. Allowed: with scenario = &quot;mechanism&quot;</source>
        <translation>el escenario {} no tiene [{}]. Se admite: con scenario = &quot;mechanism&quot;</translation>
    </message>
    <message numerus="yes">
        <source>there are {} times. Allowed: two, one for each cursor</source>
        <comment>there is {} time. Allowed: two, one for each cursor</comment>
        <translation>
            <numerusform>hay {} instante. Se admite: dos, uno por cursor</numerusform>
            <numerusform>hay {} instantes. Se admite: dos, uno por cursor</numerusform>
        </translation>
    </message>
    <message>
        <source>curve</source>
        <translation>curva</translation>
    </message>
    <message>
        <source>{}, or an experiment file</source>
        <translation>{}, o un archivo de experimento</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>escenario</translation>
    </message>
    <message>
        <source>a sample interval{} of {} gives {} rows. Allowed: up to 10^8 rows, so above {}</source>
        <translation>un intervalo de muestreo{} de {} da {} filas. Se admite: hasta 10^8 filas, es decir, más de {}</translation>
    </message>
    <message>
        <source> (--sample-interval)</source>
        <translation> (--sample-interval)</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>it is nested too deeply. Allowed: {} levels</source>
        <translation>hay demasiado anidamiento. Se admite: {} niveles</translation>
    </message>
    <message>
        <source>there are too many values. Allowed: {}</source>
        <translation>hay demasiados valores. Se admite: {}</translation>
    </message>
    <message>
        <source>there are too many keys and tables. Allowed: {}</source>
        <translation>hay demasiadas claves y tablas. Se admite: {}</translation>
    </message>
    <message>
        <source>Use straight quotes</source>
        <translation>Use comillas rectas</translation>
    </message>
    <message>
        <source>Replace the no-break space with an ordinary one</source>
        <translation>Sustituya el espacio de no separación por uno normal</translation>
    </message>
    <message>
        <source>Each table&apos;s name stands once, in brackets, as in [parameters]</source>
        <translation>El nombre de cada tabla aparece una sola vez, entre corchetes, como en [parameters]</translation>
    </message>
    <message>
        <source>Write a number with a decimal point, and no comma</source>
        <translation>Escriba los números con punto decimal y sin coma</translation>
    </message>
    <message>
        <source>Allowed: each name once, as in a = 0.5, b = true or, in quotes for a unit or a word, c = &quot;18 in&quot;</source>
        <translation>Se admite: cada nombre una vez, como en a = 0.5, b = true o, entre comillas si hay una unidad o una palabra, c = &quot;18 in&quot;</translation>
    </message>
    <message>
        <source>cannot read {} ({}). {}</source>
        <translation>no se puede leer {} ({}). {}</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>una tabla</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>a date or a time</source>
        <translation>una fecha o una hora</translation>
    </message>
    <message>
        <source>{} is {}. Allowed: {}</source>
        <translation>{} es {}. Se admite: {}</translation>
    </message>
    <message>
        <source>a table, such as [{}]</source>
        <translation>una tabla, como [{}]</translation>
    </message>
    <message>
        <source>{} is missing from {}</source>
        <translation>falta {} en {}</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clave</translation>
    </message>
    <message>
        <source>a list of tables, each headed [[{}]]</source>
        <translation>una lista de tablas, cada una encabezada por [[{}]]</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>una lista de números</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>un número finito</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>the formula ends too soon. Allowed: a number or a name there</source>
        <translation>la fórmula termina antes de tiempo. Se admite: un número o un nombre ahí</translation>
    </message>
    <message>
        <source>a bracket is not closed</source>
        <translation>falta cerrar un paréntesis</translation>
    </message>
    <message>
        <source>a choice is not whole. Allowed: a ? b : c</source>
        <translation>hay un condicional incompleto. Se admite: a ? b : c</translation>
    </message>
    <message>
        <source>{} has too many arguments</source>
        <translation>{} tiene demasiados argumentos</translation>
    </message>
    <message>
        <source>{} has too few arguments</source>
        <translation>a {} le faltan argumentos</translation>
    </message>
    <message>
        <source>an operator is missing before {}. Allowed: * for a product, and a unit only where it touches its number</source>
        <translation>falta un operador antes de {}. Se admite: * para un producto, y una unidad solo si va pegada a su número</translation>
    </message>
    <message>
        <source>the formula cannot be read</source>
        <translation>no se puede leer la fórmula</translation>
    </message>
    <message>
        <source>{} cannot stand there</source>
        <translation>{} no puede ir ahí</translation>
    </message>
    <message>
        <source>{} is not a known unit. Allowed: a unit such as mm or deg, or * before a name</source>
        <translation>{} no es una unidad conocida. Se admite: una unidad como mm o deg, o * antes de un nombre</translation>
    </message>
    <message>
        <source>{} is too large or too small for a number</source>
        <translation>{} es demasiado grande o demasiado pequeño para un número</translation>
    </message>
    <message>
        <source>{} has no meaning in a formula. Allowed: + - * / ^ &lt; &lt;= &gt; &gt;= &amp;&amp; || ? : and brackets</source>
        <translation>{} no significa nada en una fórmula. Se admite: + - * / ^ &lt; &lt;= &gt; &gt;= &amp;&amp; || ? : y paréntesis</translation>
    </message>
    <message>
        <source>formulas go in a circle, where each uses the next: {}, {}. Allowed: none that depends on itself</source>
        <translation>hay fórmulas circulares, donde cada una usa la siguiente: {}, {}. Se admite: ninguna que dependa de sí misma</translation>
    </message>
    <message>
        <source>at column {}, {}</source>
        <translation>en la columna {}, {}</translation>
    </message>
    <message>
        <source>the formula is empty</source>
        <translation>la fórmula está vacía</translation>
    </message>
    <message>
        <source>the formula is too long. Allowed: {} characters</source>
        <translation>la fórmula es demasiado larga. Se admite: {} caracteres</translation>
    </message>
    <message>
        <source>function</source>
        <translation>función</translation>
    </message>
    <message>
        <source>{} is a function. Allowed: {}(…)</source>
        <translation>{} es una función. Se admite: {}(…)</translation>
    </message>
    <message>
        <source>the name is too long. Allowed: {} characters</source>
        <translation>el nombre es demasiado largo. Se admite: {} caracteres</translation>
    </message>
    <message>
        <source>brackets are nested too deeply. Allowed: {} levels</source>
        <translation>hay demasiados paréntesis anidados. Se admite: {} niveles</translation>
    </message>
    <message>
        <source>a comma parts only a function&apos;s arguments. Write a decimal point</source>
        <translation>la coma solo separa los argumentos de una función. Escriba un punto decimal</translation>
    </message>
    <message>
        <source>{} is unknown; did you mean {}? Allowed: {}</source>
        <translation>no se reconoce {}; ¿quiso decir {}? Se admite: {}</translation>
    </message>
    <message>
        <source>{} is unknown. Allowed: {}</source>
        <translation>no se reconoce {}. Se admite: {}</translation>
    </message>
    <message>
        <source>{} is not a name. Allowed: up to {} letters, digits and _, starting with a letter</source>
        <translation>{} no es un nombre válido. Se admite: hasta {} letras (sin tildes ni ñ), dígitos y _, empezando por una letra</translation>
    </message>
    <message>
        <source>{} is a word of the formulas&apos; own. Allowed: another name</source>
        <translation>{} es una palabra reservada de las fórmulas. Se admite: otro nombre</translation>
    </message>
    <message>
        <source>the work ended for an unknown reason</source>
        <translation>la tarea terminó por un motivo desconocido</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Momento angular</translation>
    </message>
    <message>
        <source>{} is not a number, so it has no range. Allowed: in a sweep, a list of {}</source>
        <translation>{} no es un número, así que no tiene intervalo. Se admite: en un barrido, una lista de {}</translation>
    </message>
    <message>
        <source>vary {} has no values. Allowed: {}</source>
        <translation>vary {} no tiene valores. Se admite: {}</translation>
    </message>
    <message>
        <source>{} from {} to {}: the range is empty. Allowed: a start below the end</source>
        <translation>{} de {} a {}: el intervalo está vacío. Se admite: un inicio menor que el final</translation>
    </message>
    <message>
        <source>{} from {} to {}: the range is reversed. Allowed: a start below the end</source>
        <translation>{} de {} a {}: el intervalo está invertido. Se admite: un inicio menor que el final</translation>
    </message>
    <message>
        <source>{} is varied twice. Allowed: each parameter once</source>
        <translation>{} se varía dos veces. Se admite: cada parámetro una vez</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lateral</translation>
    </message>
    <message>
        <source>the {} {} has no name of its own. Allowed: each name once</source>
        <translation>{1} ({0}) no tiene un nombre único. Se admite: cada nombre una vez</translation>
    </message>
    <message>
        <source>no parameter is a number. Allowed: one or more</source>
        <translation>ningún parámetro es un número. Se admite: uno o más</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>opción</translation>
    </message>
    <message>
        <source>the slider of {} runs from {} to {}. Allowed: a start below the end, and above 0 if it is logarithmic</source>
        <translation>el deslizador de {} va de {} a {}. Se admite: un inicio menor que el final, y mayor que 0 si es logarítmico</translation>
    </message>
    <message>
        <source>{} cannot be the duration or the time step. Allowed: one of each, as a time</source>
        <translation>{} no puede ser la duración ni el paso de tiempo. Se admite: uno de cada, como tiempo</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>parámetro</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>canal</translation>
    </message>
    <message>
        <source>the chart {} has no single unit. Allowed: one or more channels of one unit</source>
        <translation>la gráfica {} no tiene una unidad única. Se admite: uno o más canales de la misma unidad</translation>
    </message>
    <message>
        <source>a trail follows {}. Allowed: a channel that is a length</source>
        <translation>una estela sigue a {}. Se admite: un canal que sea una longitud</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>caso</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>desenlace</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>gráfica</translation>
    </message>
    <message>
        <source>projection</source>
        <translation>proyección</translation>
    </message>
    <message>
        <source>there is no projection. Allowed: one or more</source>
        <translation>no hay ninguna proyección. Se admite: una o más</translation>
    </message>
    <message>
        <source>the description of {}: {}</source>
        <translation>la descripción de {}: {}</translation>
    </message>
    <message>
        <source>the drag of {}: {}</source>
        <translation>el arrastre de {}: {}</translation>
    </message>
    <message>
        <source>stiffness = {}. Allowed: a number above 0 N/m</source>
        <translation>stiffness = {}. Se admite: un número mayor que 0 N/m</translation>
    </message>
    <message>
        <source>it has no samples. Allowed: one or more of [t, x, y, z]</source>
        <translation>no tiene muestras. Se admite: una o más de la forma [t, x, y, z]</translation>
    </message>
    <message>
        <source>sample {} has time {}. Allowed: rising times, from 0 s on</source>
        <translation>la muestra {} tiene el tiempo {}. Se admite: tiempos crecientes, a partir de 0 s</translation>
    </message>
    <message>
        <source>sample {} is not at a finite position</source>
        <translation>la muestra {} no está en una posición finita</translation>
    </message>
    <message>
        <source>Nothing here can be grabbed while it runs.</source>
        <translation>Aquí no se puede agarrar nada durante la simulación.</translation>
    </message>
    <message>
        <source>{} = {}: {}. Allowed: {}</source>
        <translation>{} = {}: {}. Se admite: {}</translation>
    </message>
    <message>
        <source>it is not a whole number</source>
        <translation>no es un número entero</translation>
    </message>
    <message>
        <source>it is out of range</source>
        <translation>está fuera del intervalo</translation>
    </message>
    <message>
        <source>there is no such choice</source>
        <translation>esa opción no existe</translation>
    </message>
    <message>
        <source>it is the wrong kind of value</source>
        <translation>es un valor de otro tipo</translation>
    </message>
    <message>
        <source>from {} to {}</source>
        <translation>de {} a {}</translation>
    </message>
    <message>
        <source>above {}</source>
        <translation>mayor que {}</translation>
    </message>
    <message>
        <source>of at least {}</source>
        <translation>mayor o igual que {}</translation>
    </message>
    <message>
        <source>below {}</source>
        <translation>menor que {}</translation>
    </message>
    <message>
        <source>up to {}</source>
        <translation>menor o igual que {}</translation>
    </message>
    <message>
        <source> and </source>
        <translation> y </translation>
    </message>
    <message>
        <source>any whole number</source>
        <translation>cualquier número entero</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>cualquier número</translation>
    </message>
    <message>
        <source>a whole number {}</source>
        <translation>un número entero {}</translation>
    </message>
    <message>
        <source>a number {}</source>
        <translation>un número {}</translation>
    </message>
    <message>
        <source>{}, or auto</source>
        <translation>{}, o auto</translation>
    </message>
    <message>
        <source>it is not a boolean</source>
        <translation>no es un valor lógico</translation>
    </message>
    <message>
        <source>{} (a bare angle is in radians; add deg for degrees)</source>
        <translation>{} (un ángulo sin unidad está en radianes; añada deg para grados)</translation>
    </message>
    <message>
        <source>it does not come to a finite number</source>
        <translation>no da un número finito</translation>
    </message>
    <message>
        <source>it comes to {}, and {}</source>
        <translation>da {}, y {}</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Kinetic energy.</source>
        <translation>Energía cinética.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Gravity energy</source>
        <translation>Energía gravitatoria</translation>
    </message>
    <message>
        <source>Potential energy of gravity.</source>
        <translation>Energía potencial gravitatoria.</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elástica</translation>
    </message>
    <message>
        <source>Elastic energy</source>
        <translation>Energía elástica</translation>
    </message>
    <message>
        <source>Energy stored in springs.</source>
        <translation>Energía almacenada en los resortes.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Energía total</translation>
    </message>
    <message>
        <source>The sum of kinetic, gravity and elastic energy.</source>
        <translation>La suma de las energías cinética, gravitatoria y elástica.</translation>
    </message>
    <message>
        <source>Work in</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Work input</source>
        <translation>Trabajo aportado</translation>
    </message>
    <message>
        <source>Work done so far by pushes and drags.</source>
        <translation>Trabajo realizado hasta ahora por empujes y arrastres.</translation>
    </message>
    <message>
        <source>Dissipated</source>
        <translation>Disipada</translation>
    </message>
    <message>
        <source>Dissipated energy</source>
        <translation>Energía disipada</translation>
    </message>
    <message>
        <source>Energy lost so far to damping, drag and impacts.</source>
        <translation>Energía perdida hasta ahora por amortiguamiento, resistencia del aire e impactos.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuo</translation>
    </message>
    <message>
        <source>Residual energy</source>
        <translation>Energía residual</translation>
    </message>
    <message>
        <source>Energy that the solver has gained or lost; ideally 0.</source>
        <translation>Energía que el integrador ha ganado o perdido; idealmente, 0.</translation>
    </message>
    <message>
        <source>the drag of {}: there is no such point. Allowed: {} points, from {} to {}</source>
        <translation>el arrastre de {}: ese punto no existe. Se admite: {} puntos, de {} a {}</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>Error de energía</translation>
    </message>
    <message>
        <source>The largest energy residual, as a part of the most energy that was in play.</source>
        <translation>El mayor residuo de energía, como fracción de la máxima energía en juego.</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Completada</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergió</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Energy change</source>
        <translation>Cambio de energía</translation>
    </message>
    <message>
        <source>{} parameter</source>
        <translation>parámetro de {}</translation>
    </message>
    <message>
        <source>{} channel</source>
        <translation>canal de {}</translation>
    </message>
    <message>
        <source>{} result</source>
        <translation>resultado de {}</translation>
    </message>
    <message>
        <source>{} preset</source>
        <translation>caso de {}</translation>
    </message>
    <message>
        <source>{} chart</source>
        <translation>gráfica de {}</translation>
    </message>
    <message>
        <source>numbers, and the names of numeric parameters and variables</source>
        <translation>números, y nombres de parámetros numéricos y variables</translation>
    </message>
    <message>
        <source>{} = {}: {}</source>
        <translation>{} = {}: {}</translation>
    </message>
    <message>
        <source>{} is auto, which is known only once the run starts. Allowed: a number there</source>
        <translation>{} es auto, que solo se conoce al empezar la simulación. Se admite: un número ahí</translation>
    </message>
    <message>
        <source>no step was short enough to meet the tolerance</source>
        <translation>ningún paso fue lo bastante corto para cumplir la tolerancia</translation>
    </message>
    <message>
        <source>its numbers overflowed</source>
        <translation>sus números se desbordaron</translation>
    </message>
    <message>
        <source>the motion is so fast that following it would take too many steps</source>
        <translation>el movimiento es tan rápido que seguirlo llevaría demasiados pasos</translation>
    </message>
    <message>
        <source>events kept following each other with next to no time between</source>
        <translation>los eventos se sucedían sin apenas tiempo entre ellos</translation>
    </message>
    <message>
        <source>{} = {} over {} takes {} steps. Allowed: at most 10^10 steps; use a longer {} or a shorter {}</source>
        <translation>{} = {} durante {} requiere {} pasos. Se admite: a lo sumo 10^10 pasos; aumente {} o reduzca {}</translation>
    </message>
    <message>
        <source>unused parameter</source>
        <translation>parámetro sin uso</translation>
    </message>
    <message>
        <source>{} has no effect while {} is {}, which chooses its own steps. Change {} instead, or set {} to {} or {}.</source>
        <translation>{} no tiene efecto mientras {} sea {}, que elige sus propios pasos. Cambie {} en su lugar, o ponga {} en {} o {}.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Runge-Kutta 4</source>
        <translation>Runge-Kutta 4</translation>
    </message>
    <message>
        <source>Symplectic Euler</source>
        <translation>Euler simpléctico</translation>
    </message>
    <message>
        <source>Automatic chooses its steps to meet the tolerance. The other two take fixed steps, to show what a solver does to the energy.</source>
        <translation>El automático elige sus pasos para cumplir la tolerancia. Los otros dos dan pasos fijos, para mostrar cómo afecta un integrador a la energía.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>The error allowed in each step of the automatic method, both relative and absolute.</source>
        <translation>El error permitido en cada paso del método automático, tanto relativo como absoluto.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>The step of Runge-Kutta 4 and symplectic Euler. The automatic method ignores it.</source>
        <translation>El paso de Runge-Kutta 4 y de Euler simpléctico. El método automático lo ignora.</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Integrador</translation>
    </message>
    <message>
        <source>its keys do not place it. Allowed: at, with or without from; or from, distance and angle; or two of from and two of distance</source>
        <translation>sus claves no determinan su posición. Se admite: at, con o sin from; o from, distance y angle; o dos valores de from y dos de distance</translation>
    </message>
    <message>
        <source>its shake is not whole. Allowed: an amplitude and a frequency, on a point that is not fixed</source>
        <translation>su vibración está incompleta. Se admite: una amplitud y una frecuencia, en un punto que no sea fijo</translation>
    </message>
    <message>
        <source>part</source>
        <translation>pieza</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>it brings the pairs that may collide to {}. Allowed: up to {}</source>
        <translation>eleva a {} los pares que pueden chocar. Se admite: hasta {}</translation>
    </message>
    <message>
        <source>it is fixed, but {} is shaken. Allowed: one or the other</source>
        <translation>está en posición fija, pero {} vibra. Se admite: una cosa o la otra</translation>
    </message>
    <message>
        <source>Of the {} {}.</source>
        <translation>De {1} ({0}).</translation>
    </message>
    <message>
        <source>Of all that moves, about the origin.</source>
        <translation>De todo lo que se mueve, respecto al origen.</translation>
    </message>
    <message>
        <source>variables, parameters, and a point&apos;s x and y at the start</source>
        <translation>variables, parámetros, y las coordenadas x e y iniciales de un punto</translation>
    </message>
    <message>
        <source>time, channels, parameters and variables</source>
        <translation>tiempo, canales, parámetros y variables</translation>
    </message>
    <message>
        <source>time, positions, angles, velocities, parameters and variables</source>
        <translation>tiempo, posiciones, ángulos, velocidades, parámetros y variables</translation>
    </message>
    <message>
        <source>it is not one comparison. Allowed: two formulas with &lt; or &gt; between them</source>
        <translation>no es una única comparación. Se admite: dos fórmulas con &lt; o &gt; entre ellas</translation>
    </message>
    <message>
        <source>when = {}: {}</source>
        <translation>when = {}: {}</translation>
    </message>
    <message>
        <source>points are placed in a circle, each from the next: {}, {}. Allowed: none that depends on itself</source>
        <translation>hay puntos definidos de forma circular, cada uno a partir del siguiente: {}, {}. Se admite: ninguno que dependa de sí mismo</translation>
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
        <translation>velocidad x</translation>
    </message>
    <message>
        <source>velocity y</source>
        <translation>velocidad y</translation>
    </message>
    <message>
        <source>acceleration x</source>
        <translation>aceleración x</translation>
    </message>
    <message>
        <source>acceleration y</source>
        <translation>aceleración y</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>parts</source>
        <translation>piezas</translation>
    </message>
    <message>
        <source>events</source>
        <translation>eventos</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>it waits for itself. Allowed: after an event that can come first</source>
        <translation>se espera a sí mismo. Se admite: after con un evento que pueda ocurrir antes</translation>
    </message>
    <message>
        <source>it has no mass. Allowed: a mass above 0; or two fixed points; or an inertia, and a point that has a mass</source>
        <translation>no tiene masa. Se admite: una masa mayor que 0; o dos puntos fijos; o una inercia y un punto con masa</translation>
    </message>
    <message>
        <source>it has no extent, and so no inertia. Allowed: a radius, an inertia, or points that are apart</source>
        <translation>no tiene extensión y, por tanto, tampoco inercia. Se admite: un radio, una inercia o puntos separados</translation>
    </message>
    <message>
        <source>it moves, but has no mass and is on no body. Allowed: a mass, a body, or fixed = true</source>
        <translation>se mueve, pero no tiene masa ni está en ningún cuerpo. Se admite: una masa, un cuerpo o fixed = true</translation>
    </message>
    <message>
        <source>its distances, {} and {}, do not meet. Allowed: a sum of at least {}, which is how far {} is from {}, and a difference of at most that</source>
        <translation>sus distancias, {} y {}, no se cortan. Se admite: una suma de al menos {}, que es lo que dista {} de {}, y una diferencia que no supere ese valor</translation>
    </message>
    <message>
        <source>one</source>
        <translation>un valor</translation>
    </message>
    <message>
        <source>a list of {}</source>
        <translation>una lista de {}</translation>
    </message>
    <message>
        <source>{} is not a name. Allowed: up to 48 letters, digits and _, starting with a letter</source>
        <translation>{} no es un nombre válido. Se admite: hasta 48 letras (sin tildes ni ñ), dígitos y _, empezando por una letra</translation>
    </message>
    <message>
        <source>{} is taken. Allowed: a name of its own</source>
        <translation>{} ya está en uso. Se admite: un nombre único</translation>
    </message>
    <message>
        <source>body</source>
        <translation>cuerpo</translation>
    </message>
    <message>
        <source>body or point</source>
        <translation>cuerpo o punto</translation>
    </message>
    <message>
        <source>{} has {} values. Allowed: {}</source>
        <translation>{} tiene {} valores. Se admite: {}</translation>
    </message>
    <message>
        <source>it is no switch. Allowed: true or false</source>
        <translation>no es un valor lógico. Se admite: true o false</translation>
    </message>
    <message>
        <source>it has no {}. Allowed: {}</source>
        <translation>no tiene {}. Se admite: {}</translation>
    </message>
    <message>
        <source>{}, or #rrggbb</source>
        <translation>{}, o #rrggbb</translation>
    </message>
    <message>
        <source>color</source>
        <translation>color</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Measured from</source>
        <translation>Medido desde</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fijo</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Start velocity</source>
        <translation>Velocidad inicial</translation>
    </message>
    <message>
        <source>Shake by</source>
        <translation>Vibración</translation>
    </message>
    <message>
        <source>Shake frequency</source>
        <translation>Frec. de vibración</translation>
    </message>
    <message>
        <source>Shake phase</source>
        <translation>Fase de vibración</translation>
    </message>
    <message>
        <source>Leaves a trail</source>
        <translation>Deja estela</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuando</translation>
    </message>
    <message>
        <source>Only after</source>
        <translation>Solo tras</translation>
    </message>
    <message>
        <source>Ends the run</source>
        <translation>Termina la simulación</translation>
    </message>
    <message>
        <source>the {} {}: {}</source>
        <translation>{} {}: {}</translation>
    </message>
    <message>
        <source>a size of up to 1e30</source>
        <translation>una magnitud de hasta 1e30</translation>
    </message>
    <message>
        <source>no number</source>
        <translation>un valor no numérico</translation>
    </message>
    <message>
        <source>{} = {}, which comes to {}. Allowed: {}</source>
        <translation>{} = {}, que da {}. Se admite: {}</translation>
    </message>
    <message>
        <source>{} = {}. Allowed: {}</source>
        <translation>{} = {}. Se admite: {}</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Resistencia del aire</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>resistencia del aire</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Cuadrática</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Start spin</source>
        <translation>Giro inicial</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>Inercia</translation>
    </message>
    <message>
        <source>Center of mass</source>
        <translation>Centro de masa</translation>
    </message>
    <message>
        <source>spin</source>
        <translation>giro</translation>
    </message>
    <message>
        <source>{} and {} overlap by {} at the start. Allowed: at most touching</source>
        <translation>{} y {} se solapan {} al inicio. Se admite: a lo sumo, que se toquen</translation>
    </message>
    <message>
        <source>Contact force</source>
        <translation>Fuerza de contacto</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>contacto</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>fricción</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>its limits are {} and {}. Allowed: a low and a high one with 0 between them, since they count from the start</source>
        <translation>sus límites son {} y {}. Se admite: uno inferior y otro superior con el 0 entre ambos, pues se cuentan desde el inicio</translation>
    </message>
    <message>
        <source>Pin force</source>
        <translation>Fuerza del pasador</translation>
    </message>
    <message>
        <source>its bodies share no point. Allowed: two bodies with a point in common, or one body</source>
        <translation>sus cuerpos no comparten ningún punto. Se admite: dos cuerpos con un punto en común, o un solo cuerpo</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>bisagra</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Cuerpos</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Rapidez del motor</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Torque</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>Rest angle</source>
        <translation>Ángulo de reposo</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguamiento</translation>
    </message>
    <message>
        <source>Friction torque</source>
        <translation>Torque de fricción</translation>
    </message>
    <message>
        <source>Friction radius</source>
        <translation>Radio de fricción</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>static_friction = {}. Allowed: at least its friction, {}</source>
        <translation>static_friction = {}. Se admite: al menos su fricción, {}</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>Fricción estática</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitución</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Acts since</source>
        <translation>Actúa desde</translation>
    </message>
    <message>
        <source>Acts until</source>
        <translation>Actúa hasta</translation>
    </message>
    <message>
        <source>it has no length. Allowed: two points that are apart</source>
        <translation>no tiene longitud. Se admite: dos puntos separados</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>varilla</translation>
    </message>
    <message>
        <source>length = {}, which is shorter than it is drawn. Allowed: at least {}</source>
        <translation>length = {}, que es menos que en el dibujo. Se admite: al menos {}</translation>
    </message>
    <message>
        <source>it has no length. Allowed: points that are apart, or a length</source>
        <translation>no tiene longitud. Se admite: puntos separados, o una longitud</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>cuerda</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Applied force</source>
        <translation>Fuerza aplicada</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>resorte</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Longitud natural</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>tensión</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Compresión</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tensión</translation>
    </message>
    <message>
        <source>its line runs through {} and {}. Allowed: two fixed points, or two on one body</source>
        <translation>su recta pasa por {} y {}. Se admite: dos puntos fijos, o dos de un mismo cuerpo</translation>
    </message>
    <message>
        <source>its line has no direction. Allowed: two points that are apart</source>
        <translation>su recta no tiene dirección. Se admite: dos puntos separados</translation>
    </message>
    <message>
        <source>{} starts {} off its line. Allowed: a point on the line through {} and {}</source>
        <translation>{} empieza a {} de su recta. Se admite: un punto de la recta que pasa por {} y {}</translation>
    </message>
    <message>
        <source>Track force</source>
        <translation>Fuerza de la guía</translation>
    </message>
    <message>
        <source>track</source>
        <translation>guía</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>the formula of a force or a torque has no value</source>
        <translation>la fórmula de una fuerza o de un torque no tiene valor</translation>
    </message>
    <message>
        <source>its motor drives a structure that cannot move so. Allowed: a speed of 0, or a machine that is free to turn there</source>
        <translation>su motor impulsa una estructura que no puede moverse así. Se admite: una rapidez de 0, o una máquina que pueda girar ahí</translation>
    </message>
    <message>
        <source>its start velocity contradicts the joints, or another that is given. Allowed: one that they permit, or none, which lets it follow</source>
        <translation>su velocidad inicial contradice las articulaciones, u otra velocidad dada. Se admite: una que estas permitan, o ninguna, para que se deduzca</translation>
    </message>
    <message>
        <source>its shake moves a structure that cannot follow. Allowed: a machine that gives way</source>
        <translation>su vibración mueve una estructura que no puede seguirla. Se admite: una máquina que ceda</translation>
    </message>
    <message>
        <source>not dragged</source>
        <translation>sin arrastre</translation>
    </message>
    <message>
        <source>dragged</source>
        <translation>con arrastre</translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation>{} {}</translation>
    </message>
    <message>
        <source>{} more</source>
        <translation>{} más</translation>
    </message>
    <message>
        <source>the {} has no drawing. Allowed: the trebuchet, or a mechanism</source>
        <translation>el escenario {} no tiene plano. Se admite: el trabuquete, o un mecanismo</translation>
    </message>
    <message>
        <source>{}{} has no value. Allowed: NAME=VALUE</source>
        <translation>{}{} no tiene valor. Se admite: NOMBRE=VALOR</translation>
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
        <translation>{} a {}</translation>
    </message>
    <message>
        <source>the experiment is too extreme to compute with. Allowed: values nearer the defaults</source>
        <translation>el experimento es demasiado extremo para calcularlo. Se admite: valores más cercanos a los predeterminados</translation>
    </message>
    <message>
        <source>{}: too extreme to compute with, as the numbers overflow. Allowed: nearer the usual {}</source>
        <translation>{}: demasiado extremo para calcular, pues los números se desbordan. Se admite: valores más cercanos a los habituales, {}</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, y </translation>
    </message>
    <message>
        <source>about {} h left</source>
        <translation>quedan aprox. {} h</translation>
    </message>
    <message>
        <source>about {} min left</source>
        <translation>quedan aprox. {} min</translation>
    </message>
    <message>
        <source>about {} s left</source>
        <translation>quedan aprox. {} s</translation>
    </message>
    <message>
        <source>a shorter duration would take less time</source>
        <translation>con una duración menor tardaría menos</translation>
    </message>
    <message>
        <source>the energy grew without bound</source>
        <translation>la energía creció sin límite</translation>
    </message>
    <message>
        <source>a shorter {}</source>
        <translation>un valor menor de {}</translation>
    </message>
    <message>
        <source>finer settings of the solver</source>
        <translation>una configuración más fina del integrador</translation>
    </message>
    <message>
        <source>The solver diverged after {}: {}. Try {}, or less extreme values.</source>
        <translation>El integrador divergió tras {}: {}. Pruebe con {}, o con valores menos extremos.</translation>
    </message>
    <message>
        <source>energy drift</source>
        <translation>deriva de energía</translation>
    </message>
    <message>
        <source>The solver gained or lost {} of the energy. A shorter time step or a finer tolerance gives a truer answer.</source>
        <translation>El integrador ganó o perdió un {} de la energía. Un paso de tiempo más corto o una tolerancia más fina dan una respuesta más fiel.</translation>
    </message>
    <message>
        <source>Wheel {}</source>
        <translation>Rueda {}</translation>
    </message>
    <message>
        <source>Wheel {}: {}</source>
        <translation>Rueda {}: {}</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Of this wheel&apos;s axle, from the vertical. Wheels count from 1 at the bottom.</source>
        <translation>Del eje de esta rueda, respecto a la vertical. Las ruedas se numeran desde 1, empezando por abajo.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>About its axle, counterclockwise from the top.</source>
        <translation>En torno a su eje, en sentido antihorario visto desde arriba.</translation>
    </message>
    <message>
        <source>Top x</source>
        <translation>Cima x</translation>
    </message>
    <message>
        <source>Of its axle&apos;s upper end, along the push.</source>
        <translation>Del extremo superior de su eje, en la dirección del empuje.</translation>
    </message>
    <message>
        <source>Top y</source>
        <translation>Cima y</translation>
    </message>
    <message>
        <source>Of its axle&apos;s upper end, across the push.</source>
        <translation>Del extremo superior de su eje, en perpendicular al empuje.</translation>
    </message>
    <message>
        <source>Angular momentum along x</source>
        <translation>Momento angular en x</translation>
    </message>
    <message>
        <source>About its own center.</source>
        <translation>Respecto a su propio centro.</translation>
    </message>
    <message>
        <source>Angular momentum along y</source>
        <translation>Momento angular en y</translation>
    </message>
    <message>
        <source>Angular momentum along z</source>
        <translation>Momento angular en z</translation>
    </message>
    <message>
        <source>Along {}</source>
        <translation>En {}</translation>
    </message>
    <message>
        <source>Angular momentum along {}</source>
        <translation>Momento angular en {}</translation>
    </message>
    <message>
        <source>The {} component of the angular momentum about the foot.</source>
        <translation>La componente {} del momento angular respecto al pie.</translation>
    </message>
    <message>
        <source>Theory {}</source>
        <translation>Teoría {}</translation>
    </message>
    <message>
        <source>Where the tower&apos;s top is, along the push.</source>
        <translation>La posición de la cima de la torre, en la dirección del empuje.</translation>
    </message>
    <message>
        <source>Where the tower&apos;s top is, across the push.</source>
        <translation>La posición de la cima de la torre, en perpendicular al empuje.</translation>
    </message>
    <message>
        <source>Top height</source>
        <translation>Altura de la cima</translation>
    </message>
    <message>
        <source>The height of the top axle&apos;s upper end.</source>
        <translation>La altura del extremo superior del eje más alto.</translation>
    </message>
    <message>
        <source>The size of the whole tower&apos;s angular momentum about its foot.</source>
        <translation>El módulo del momento angular de toda la torre respecto a su pie.</translation>
    </message>
    <message>
        <source>Greatest tilt</source>
        <translation>Inclinación máx.</translation>
    </message>
    <message>
        <source>Of the axle that leans the most, from the vertical.</source>
        <translation>Del eje más inclinado, respecto a la vertical.</translation>
    </message>
    <message>
        <source>Critical spin</source>
        <translation>Giro crítico</translation>
    </message>
    <message>
        <source>The spin rate above which a small lean of rigid wheels stays small. A little below it, the tower buckles and climbs back. With unequal spins it is the fastest wheel&apos;s.</source>
        <translation>La rapidez de giro por encima de la cual una inclinación pequeña de ruedas rígidas se mantiene pequeña. Algo por debajo, la torre se pandea y vuelve a erguirse. Con giros desiguales, es la de la rueda más rápida.</translation>
    </message>
    <message>
        <source>Critical spin rate</source>
        <translation>Rapidez de giro crítica</translation>
    </message>
    <message>
        <source>Lowest top</source>
        <translation>Cima más baja</translation>
    </message>
    <message>
        <source>The least height of the top, over all steps.</source>
        <translation>La altura mínima de la cima, en todos los pasos.</translation>
    </message>
    <message>
        <source>Wobble</source>
        <translation>Bamboleo</translation>
    </message>
    <message>
        <source>The standard deviation of the top&apos;s height over all steps, as a part of the tower&apos;s height.</source>
        <translation>La desviación estándar de la altura de la cima en todos los pasos, como fracción de la altura de la torre.</translation>
    </message>
    <message>
        <source>The farthest that any axle leans from the vertical.</source>
        <translation>Lo máximo que un eje se aparta de la vertical.</translation>
    </message>
    <message>
        <source>Three wheels</source>
        <translation>Tres ruedas</translation>
    </message>
    <message>
        <source>Pushed at 1 s, the tower sways and circles instead of falling.</source>
        <translation>Empujada en el segundo 1, la torre se mece y describe círculos en vez de caer.</translation>
    </message>
    <message>
        <source>One precessing top</source>
        <translation>Un trompo en precesión</translation>
    </message>
    <message>
        <source>The top moves across the push, then circles slowly with small fast loops.</source>
        <translation>La cima se mueve en perpendicular al empuje y luego describe círculos lentos con pequeños bucles rápidos.</translation>
    </message>
    <message>
        <source>Two alike</source>
        <translation>Dos iguales</translation>
    </message>
    <message>
        <source>Both wheels turn the same way, and precess together like one tall top.</source>
        <translation>Ambas ruedas giran en el mismo sentido y precesan juntas como un solo trompo alto.</translation>
    </message>
    <message>
        <source>Two opposed</source>
        <translation>Dos opuestas</translation>
    </message>
    <message>
        <source>The angular momentum starts at zero, yet the tower stands.</source>
        <translation>El momento angular empieza en cero y, aun así, la torre se sostiene.</translation>
    </message>
    <message>
        <source>Two opposed, rigid</source>
        <translation>Dos opuestas, rígidas</translation>
    </message>
    <message>
        <source>With no springs to bend they still stand: each wheel tilts by itself.</source>
        <translation>Sin resortes que se doblen también se sostienen: cada rueda se inclina por su cuenta.</translation>
    </message>
    <message>
        <source>Two opposed, on one shaft</source>
        <translation>Dos opuestas, en un solo eje</translation>
    </message>
    <message>
        <source>Without the joint their angular momenta cancel, and they fall like a stick.</source>
        <translation>Sin la articulación, sus momentos angulares se cancelan y caen como un palo.</translation>
    </message>
    <message>
        <source>Tapered</source>
        <translation>Cónica</translation>
    </message>
    <message>
        <source>A wide wheel below carries more, so the tower stands at a slower spin.</source>
        <translation>Una rueda ancha abajo soporta más, así que la torre se sostiene con un giro más lento.</translation>
    </message>
    <message>
        <source>Seven alike</source>
        <translation>Siete iguales</translation>
    </message>
    <message>
        <source>Below its critical spin, the tower buckles, and then climbs back up.</source>
        <translation>Por debajo de su giro crítico, la torre se pandea y luego vuelve a erguirse.</translation>
    </message>
    <message>
        <source>Seven alternating</source>
        <translation>Siete alternas</translation>
    </message>
    <message>
        <source>Just below its critical spin, it sways far less than seven alike.</source>
        <translation>Justo por debajo de su giro crítico, se mece mucho menos que con siete iguales.</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Demasiado lenta</translation>
    </message>
    <message>
        <source>With too little spin, the tower folds and falls through the floor.</source>
        <translation>Con muy poco giro, la torre se pliega y cae a través del suelo.</translation>
    </message>
    <message>
        <source>Tilt of each wheel</source>
        <translation>Inclinación de cada rueda</translation>
    </message>
    <message>
        <source>Top position</source>
        <translation>Posición de la cima</translation>
    </message>
    <message>
        <source>Gyrotower</source>
        <translation>Girotorre</translation>
    </message>
    <message>
        <source>A tower of spinning wheels that stays upright when pushed, if they spin fast enough.</source>
        <translation>Una torre de ruedas giratorias que sigue en pie al empujarla, si giran lo bastante rápido.</translation>
    </message>
    <message>
        <source>Push starts</source>
        <translation>Inicio del empuje</translation>
    </message>
    <message>
        <source>Push stops</source>
        <translation>Fin del empuje</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Single wheels</source>
        <translation>Ruedas por separado</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Superior</translation>
    </message>
    <message>
        <source>{} = {}: there is no such wheel. Allowed: a whole number from 1 to {}, which is {}</source>
        <translation>{} = {}: esa rueda no existe. Se admite: un número entero de 1 a {}, que es {}</translation>
    </message>
    <message>
        <source>below critical spin</source>
        <translation>bajo el giro crítico</translation>
    </message>
    <message>
        <source>The wheels spin at {}, below the critical {}, so a small lean grows. A little below that rate the tower only buckles and climbs back; far below, it falls. Here its top sank by up to {}.</source>
        <translation>Las ruedas giran a {}, por debajo del valor crítico de {}, así que una inclinación pequeña crece. Algo por debajo de ese valor, la torre solo se pandea y vuelve a erguirse; muy por debajo, cae. Aquí su cima llegó a bajar {}.</translation>
    </message>
    <message>
        <source>No spin rate holds this tower up, since a part that tilts by itself has no angular momentum. Its top sank by up to {}.</source>
        <translation>Ninguna rapidez de giro sostiene esta torre, pues una parte que se inclina por su cuenta no tiene momento angular. Su cima llegó a bajar {}.</translation>
    </message>
    <message>
        <source>below floor</source>
        <translation>bajo el suelo</translation>
    </message>
    <message>
        <source>The tower fell through the floor: nothing collides in this model.</source>
        <translation>La torre cayó a través del suelo: en este modelo nada choca.</translation>
    </message>
    <message>
        <source>no push</source>
        <translation>sin empuje</translation>
    </message>
    <message>
        <source>There is no push, because it stops before it starts.</source>
        <translation>No hay empuje, porque termina antes de empezar.</translation>
    </message>
    <message>
        <source>This wheel&apos;s own; auto follows the tower. Wheels count from 1 at the bottom.</source>
        <translation>Valor propio de esta rueda; auto sigue a la torre. Las ruedas se numeran desde 1, empezando por abajo.</translation>
    </message>
    <message>
        <source>Rim mass</source>
        <translation>Masa del aro</translation>
    </message>
    <message>
        <source>This wheel&apos;s own; auto follows the tower.</source>
        <translation>Valor propio de esta rueda; auto sigue a la torre.</translation>
    </message>
    <message>
        <source>Spin rate</source>
        <translation>Rapidez de giro</translation>
    </message>
    <message>
        <source>This wheel&apos;s own, counterclockwise from above, whatever the pattern.</source>
        <translation>Valor propio de esta rueda, en sentido antihorario visto desde arriba, sea cual sea el patrón.</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Ruedas</translation>
    </message>
    <message>
        <source>How many gyroscopes stand on one another.</source>
        <translation>Cuántos giroscopios hay, uno sobre otro.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Spin pattern</source>
        <translation>Patrón de giro</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Alterno</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Igual</translation>
    </message>
    <message>
        <source>Whether each wheel turns against its neighbors, or all turn the same way.</source>
        <translation>Si cada rueda gira al revés que sus vecinas o todas giran en el mismo sentido.</translation>
    </message>
    <message>
        <source>How fast each wheel turns at the start. A negative rate reverses them all.</source>
        <translation>La rapidez con que gira cada rueda al inicio. Un valor negativo las invierte todas.</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Hecha de</translation>
    </message>
    <message>
        <source>Wheel model</source>
        <translation>Modelo de rueda</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Resortes</translation>
    </message>
    <message>
        <source>Rigid wheels</source>
        <translation>Ruedas rígidas</translation>
    </message>
    <message>
        <source>One shaft</source>
        <translation>Un solo eje</translation>
    </message>
    <message>
        <source>Masses and springs, as in the paper; solid wheels on ball joints; or solid wheels that spin freely on one straight shaft.</source>
        <translation>Masas y resortes, como en el artículo; ruedas sólidas sobre rótulas; o ruedas sólidas que giran libremente en un solo eje recto.</translation>
    </message>
    <message>
        <source>The acceleration of free fall, along −z.</source>
        <translation>La aceleración de caída libre, según −z.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>How long the run lasts.</source>
        <translation>Cuánto dura la simulación.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Push force</source>
        <translation>Fuerza de empuje</translation>
    </message>
    <message>
        <source>A steady push along +x, on the top of one axle.</source>
        <translation>Un empuje constante según +x, en lo alto de un eje.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>When the push begins.</source>
        <translation>Cuándo empieza el empuje.</translation>
    </message>
    <message>
        <source>Stops at</source>
        <translation>Termina en</translation>
    </message>
    <message>
        <source>When the push ends.</source>
        <translation>Cuándo termina el empuje.</translation>
    </message>
    <message>
        <source>Wheel from top</source>
        <translation>Rueda desde arriba</translation>
    </message>
    <message>
        <source>The wheel that is pushed, counted from the top; at most the number of wheels.</source>
        <translation>La rueda que se empuja, contada desde arriba; a lo sumo, el número de ruedas.</translation>
    </message>
    <message>
        <source>Each wheel</source>
        <translation>Cada rueda</translation>
    </message>
    <message>
        <source>Of the rim. A wider wheel stands at a slower spin.</source>
        <translation>Del aro. Una rueda más ancha se sostiene con un giro más lento.</translation>
    </message>
    <message>
        <source>Axle length</source>
        <translation>Longitud del eje</translation>
    </message>
    <message>
        <source>The height that each wheel adds to the tower.</source>
        <translation>La altura que cada rueda añade a la torre.</translation>
    </message>
    <message>
        <source>Shared equally by the rim&apos;s points.</source>
        <translation>Repartida por igual entre los puntos del aro.</translation>
    </message>
    <message>
        <source>Axle mass</source>
        <translation>Masa del eje</translation>
    </message>
    <message>
        <source>Shared equally by the axle&apos;s two ends.</source>
        <translation>Repartida por igual entre los dos extremos del eje.</translation>
    </message>
    <message>
        <source>Rim points</source>
        <translation>Puntos del aro</translation>
    </message>
    <message>
        <source>How many point masses make up a rim.</source>
        <translation>Cuántas masas puntuales forman un aro.</translation>
    </message>
    <message>
        <source>Of each link; a joint between wheels has ten times as much. The automatic value grows with the spin, to keep the wheels nearly rigid.</source>
        <translation>De cada enlace; una articulación entre ruedas tiene diez veces más. El valor automático crece con el giro, para que las ruedas sigan casi rígidas.</translation>
    </message>
    <message>
        <source>Of each link; a joint has ten times as much. It calms vibration, and does not brake the spin.</source>
        <translation>De cada enlace; una articulación tiene diez veces más. Atenúa la vibración y no frena el giro.</translation>
    </message>
    <message>
        <source>Of the symplectic Euler method. The automatic step is 0.0002 s, or less for a faster or stiffer tower.</source>
        <translation>Del método de Euler simpléctico. El paso automático es de 0.0002 s, o menor si la torre es más rápida o más rígida.</translation>
    </message>
    <message>
        <source>The error allowed in each step of rigid wheels, both relative and absolute.</source>
        <translation>El error permitido en cada paso con ruedas rígidas, tanto relativo como absoluto.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Foot force</source>
        <translation>Fuerza en el pie</translation>
    </message>
    <message>
        <source>Precession</source>
        <translation>Precesión</translation>
    </message>
    <message>
        <source>{} = {} and {} = {} make the automatic stiffness overflow. Allowed: lower values</source>
        <translation>{} = {} y {} = {} desbordan la rigidez automática. Se admite: valores menores</translation>
    </message>
    <message>
        <source>{} = auto: with a stiffness of {}, these masses need more than 10^10 steps. Allowed: a lower {}, {} or {}, or a shorter {}</source>
        <translation>{} = auto: con una rigidez de {}, estas masas necesitan más de 10^10 pasos. Se admite: reducir {}, {} o {}, o acortar {}</translation>
    </message>
    <message>
        <source>{} = {} is too short for one step. Allowed: at least {}, which is {}</source>
        <translation>{} = {} no alcanza para un paso. Se admite: al menos {}, que es {}</translation>
    </message>
    <message>
        <source>The error allowed in each step, as a part of the machine&apos;s size and speed.</source>
        <translation>El error permitido en cada paso, como fracción del tamaño y la rapidez de la máquina.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Downward; a negative one pulls up.</source>
        <translation>Hacia abajo; si es negativa, tira hacia arriba.</translation>
    </message>
    <message>
        <source>How long the run lasts, unless an event ends it.</source>
        <translation>Cuánto dura la simulación, salvo que un evento la termine.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Ángulos</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Alturas</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>Rapideces</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Giros</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Mechanism</source>
        <translation>Mecanismo</translation>
    </message>
    <message>
        <source>Mechanisms</source>
        <translation>Mecanismos</translation>
    </message>
    <message>
        <source>A machine of your own, from points and the parts that join them.</source>
        <translation>Una máquina propia, hecha de puntos y de las piezas que los unen.</translation>
    </message>
    <message>
        <source>Jammed</source>
        <translation>Atascada</translation>
    </message>
    <message>
        <source>jammed</source>
        <translation>atasco</translation>
    </message>
    <message>
        <source>The machine jammed after {}, at the {} {}: it cannot move on from there.</source>
        <translation>La máquina se atascó tras {0}, en {2} ({1}): no puede seguir desde ahí.</translation>
    </message>
    <message>
        <source>dead point</source>
        <translation>punto muerto</translation>
    </message>
    <message>
        <source>The linkage passes a dead point after {}, where the forces in rigid joints grow without bound. Its motion is right, but its greatest forces mean nothing.</source>
        <translation>El mecanismo pasa por un punto muerto tras {}, donde las fuerzas en las articulaciones rígidas crecen sin límite. Su movimiento es correcto, pero sus fuerzas máximas no significan nada.</translation>
    </message>
    <message>
        <source>redundant parts</source>
        <translation>piezas redundantes</translation>
    </message>
    <message>
        <source>More joints hold the machine than it needs, so rigid parts leave the forces in {} undetermined. The least that do the job are shown. The motion is not affected.</source>
        <translation>La máquina tiene más articulaciones de las necesarias, así que, con piezas rígidas, las fuerzas en {} quedan indeterminadas. Se muestran las menores que bastan. El movimiento no se ve afectado.</translation>
    </message>
    <message>
        <source>Pin at {}</source>
        <translation>Pasador en {}</translation>
    </message>
    <message>
        <source>On {}</source>
        <translation>En {}</translation>
    </message>
    <message>
        <source>Inertia {}</source>
        <translation>Inercia {}</translation>
    </message>
    <message>
        <source>spring of {}; its length is at rest</source>
        <translation>resorte de {}; su longitud es la natural</translation>
    </message>
    <message>
        <source>hinge; peak torque {}</source>
        <translation>bisagra; torque máx. {}</translation>
    </message>
    <message>
        <source>coils overlap</source>
        <translation>espiras solapadas</translation>
    </message>
    <message>
        <source>From {} on, coils pass through each other, which real ones cannot. Turn on {} to make them stick.</source>
        <translation>A partir de {}, las espiras se atraviesan, cosa que las reales no pueden hacer. Active {} para que se queden pegadas.</translation>
    </message>
    <message>
        <source>A slinky with coil contact cannot be grabbed, since coils that have met never part. Turn coil contact off to grab it.</source>
        <translation>Un slinky con contacto de espiras no se puede agarrar, pues las espiras que se juntan ya no se separan. Desactive el contacto de espiras para agarrarlo.</translation>
    </message>
    <message>
        <source>{} = {} is negative, so the coils press on each other. Allowed: that only with {} on and a number for {}; or at least 0</source>
        <translation>{} = {} es un valor negativo, así que las espiras se presionan entre sí. Se admite: eso solo si se activa {} y se da un número a {}; o al menos 0</translation>
    </message>
    <message>
        <source>{} = {} is shorter than {}. Allowed with {}: at least {}, or auto</source>
        <translation>{} = {} es menor que {}. Se admite con {}: al menos {}, o auto</translation>
    </message>
    <message>
        <source>{} = {} and {} = {} are too far apart to compute with. Allowed: values nearer the defaults</source>
        <translation>{} = {} y {} = {} difieren demasiado para calcular. Se admite: valores más cercanos a los predeterminados</translation>
    </message>
    <message>
        <source>Slinky</source>
        <translation>Slinky</translation>
    </message>
    <message>
        <source>Of the whole spring. A stiffer one carries the wave faster.</source>
        <translation>De todo el resorte. Uno más rígido propaga la onda más rápido.</translation>
    </message>
    <message>
        <source>Total mass</source>
        <translation>Masa total</translation>
    </message>
    <message>
        <source>Of the whole spring.</source>
        <translation>De todo el resorte.</translation>
    </message>
    <message>
        <source>The length of the whole spring with no load on it. With coil contact it may be negative, for a slinky that is wound under tension.</source>
        <translation>La longitud de todo el resorte sin carga. Con contacto de espiras puede ser negativa, para un slinky enrollado con pretensión.</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Masas</translation>
    </message>
    <message>
        <source>The number of point masses that stand for the spring.</source>
        <translation>El número de masas puntuales que representan el resorte.</translation>
    </message>
    <message>
        <source>Turns drawn</source>
        <translation>Vueltas dibujadas</translation>
    </message>
    <message>
        <source>How many turns the picture has. It does not change the motion.</source>
        <translation>Cuántas vueltas tiene la imagen. No cambia el movimiento.</translation>
    </message>
    <message>
        <source>Coil contact</source>
        <translation>Contacto de espiras</translation>
    </message>
    <message>
        <source>Coils touch</source>
        <translation>Las espiras se tocan</translation>
    </message>
    <message>
        <source>Coils that meet stick together, as in a real slinky. Otherwise they pass through each other.</source>
        <translation>Las espiras que se juntan quedan pegadas, como en un slinky real. Si no, se atraviesan.</translation>
    </message>
    <message>
        <source>Closed length</source>
        <translation>Longitud cerrado</translation>
    </message>
    <message>
        <source>The length with all coils touching: at least the rest length, which auto takes. It counts only with coil contact.</source>
        <translation>La longitud con todas las espiras juntas: al menos la longitud natural, que es la que toma auto. Solo cuenta con contacto de espiras.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>Keep holding</source>
        <translation>No soltar</translation>
    </message>
    <message>
        <source>The top is never let go.</source>
        <translation>El extremo superior nunca se suelta.</translation>
    </message>
    <message>
        <source>It stretches the hanging spring, and makes it fall.</source>
        <translation>Estira el resorte colgado y lo hace caer.</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Fuerza neta</translation>
    </message>
    <message>
        <source>Wave front</source>
        <translation>Frente de onda</translation>
    </message>
    <message>
        <source>Top, in theory</source>
        <translation>Superior, en teoría</translation>
    </message>
    <message>
        <source>Bottom, in theory</source>
        <translation>Inferior, en teoría</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Top depth</source>
        <translation>Prof. superior</translation>
    </message>
    <message>
        <source>Of the top mass, down from where it starts.</source>
        <translation>Profundidad de la masa superior, hacia abajo desde su posición inicial.</translation>
    </message>
    <message>
        <source>Bottom depth</source>
        <translation>Prof. inferior</translation>
    </message>
    <message>
        <source>Of the bottom mass, down from where the top starts.</source>
        <translation>Profundidad de la masa inferior, hacia abajo desde la posición inicial de la superior.</translation>
    </message>
    <message>
        <source>Center depth</source>
        <translation>Prof. del centro</translation>
    </message>
    <message>
        <source>Of the center of mass, down from where the top starts.</source>
        <translation>Profundidad del centro de masa, hacia abajo desde la posición inicial de la masa superior.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Rapidez superior</translation>
    </message>
    <message>
        <source>Of the top mass; downward is positive.</source>
        <translation>De la masa superior; positiva hacia abajo.</translation>
    </message>
    <message>
        <source>Bottom speed</source>
        <translation>Rapidez inferior</translation>
    </message>
    <message>
        <source>Of the bottom mass; downward is positive.</source>
        <translation>De la masa inferior; positiva hacia abajo.</translation>
    </message>
    <message>
        <source>Center speed</source>
        <translation>Rapidez del centro</translation>
    </message>
    <message>
        <source>Of the center of mass; downward is positive.</source>
        <translation>Del centro de masa; positiva hacia abajo.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento lineal</translation>
    </message>
    <message>
        <source>Of the whole slinky; downward is positive.</source>
        <translation>De todo el slinky; positivo hacia abajo.</translation>
    </message>
    <message>
        <source>Top acceleration</source>
        <translation>Aceleración superior</translation>
    </message>
    <message>
        <source>Of the top mass; downward is positive. It leaves out impacts.</source>
        <translation>De la masa superior; positiva hacia abajo. Excluye los impactos.</translation>
    </message>
    <message>
        <source>The depth of a continuous spring&apos;s top.</source>
        <translation>La profundidad del extremo superior de un resorte continuo.</translation>
    </message>
    <message>
        <source>The depth of a continuous spring&apos;s bottom.</source>
        <translation>La profundidad del extremo inferior de un resorte continuo.</translation>
    </message>
    <message>
        <source>Where the front is in a continuous spring.</source>
        <translation>Dónde está el frente en un resorte continuo.</translation>
    </message>
    <message>
        <source>Free fall</source>
        <translation>Caída libre</translation>
    </message>
    <message>
        <source>Free fall depth</source>
        <translation>Prof. en caída libre</translation>
    </message>
    <message>
        <source>A ball let go beside the center of mass.</source>
        <translation>Una pelota soltada junto al centro de masa.</translation>
    </message>
    <message>
        <source>The depth of one of the evenly chosen masses.</source>
        <translation>La profundidad de una de las masas elegidas a intervalos regulares.</translation>
    </message>
    <message>
        <source>Of this mass, counted from 0 at the top. CSV has it only on request.</source>
        <translation>De esta masa, contada desde 0 empezando por arriba. El CSV solo la incluye si se pide.</translation>
    </message>
    <message>
        <source>Depth of mass {}</source>
        <translation>Prof. de la masa {}</translation>
    </message>
    <message>
        <source>Bottom starts</source>
        <translation>Arranque inferior</translation>
    </message>
    <message>
        <source>When the bottom first moves at half the speed of free fall.</source>
        <translation>Cuándo el extremo inferior alcanza por primera vez la mitad de la rapidez de caída libre.</translation>
    </message>
    <message>
        <source>Hanging length</source>
        <translation>Longitud colgado</translation>
    </message>
    <message>
        <source>From the top to the bottom, before it is let go.</source>
        <translation>De un extremo al otro, antes de soltarlo.</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Colapso</translation>
    </message>
    <message>
        <source>With coil contact: when the last link closes.</source>
        <translation>Con contacto de espiras: cuándo se cierra el último enlace.</translation>
    </message>
    <message>
        <source>Collapse time</source>
        <translation>Tiempo de colapso</translation>
    </message>
    <message>
        <source>First overlap</source>
        <translation>Primer solape</translation>
    </message>
    <message>
        <source>Without coil contact: when the length of a link first falls to zero.</source>
        <translation>Sin contacto de espiras: cuándo la longitud de un enlace llega a cero por primera vez.</translation>
    </message>
    <message>
        <source>First overlap time</source>
        <translation>Instante del primer solape</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Soltado</translation>
    </message>
    <message>
        <source>The bottom hangs in midair until the wave from the top reaches it.</source>
        <translation>El extremo inferior queda suspendido en el aire hasta que le llega la onda desde arriba.</translation>
    </message>
    <message>
        <source>Soft spring</source>
        <translation>Resorte blando</translation>
    </message>
    <message>
        <source>The middle overtakes the coils below it, and passes through the bottom.</source>
        <translation>La parte media adelanta a las espiras de abajo y atraviesa el extremo inferior.</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Sostenido</translation>
    </message>
    <message>
        <source>Each coil carries all those below it, so the top is stretched the most.</source>
        <translation>Cada espira soporta todas las de abajo, así que la parte superior es la más estirada.</translation>
    </message>
    <message>
        <source>Coils that touch</source>
        <translation>Espiras que se tocan</translation>
    </message>
    <message>
        <source>The coils pile up into a block, and each impact costs energy.</source>
        <translation>Las espiras se apilan en un bloque, y cada impacto cuesta energía.</translation>
    </message>
    <message>
        <source>Real slinky</source>
        <translation>Slinky real</translation>
    </message>
    <message>
        <source>It hangs 1.14 m and closes in 0.27 s. Only then does the bottom fall.</source>
        <translation>Colgado mide 1.14 m y se cierra en 0.27 s. Solo entonces cae el extremo inferior.</translation>
    </message>
    <message>
        <source>Metal slinky</source>
        <translation>Slinky metálico</translation>
    </message>
    <message>
        <source>It is wound under tension, so its lowest ten turns hang closed.</source>
        <translation>Está enrollado con pretensión, así que sus diez vueltas inferiores cuelgan cerradas.</translation>
    </message>
    <message>
        <source>Depth of the coils</source>
        <translation>Profundidad de las espiras</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Falling slinky</source>
        <translation>Slinky en caída</translation>
    </message>
    <message>
        <source>A hanging spring is let go, and its bottom does not fall until the news arrives.</source>
        <translation>Se suelta un resorte colgado, y su extremo inferior no cae hasta que le llega la noticia.</translation>
    </message>
    <message>
        <source>Single masses</source>
        <translation>Masas por separado</translation>
    </message>
    <message>
        <source>pin off square</source>
        <translation>pasador fuera del cuadrado</translation>
    </message>
    <message>
        <source>The pin lies outside the square, so it acts as if on a weightless bracket. Keep {} and {} within half the width to put it on the square.</source>
        <translation>El pasador queda fuera del cuadrado, así que actúa como si estuviera en un soporte sin peso. Mantenga {} y {} dentro de la mitad del ancho para situarlo en el cuadrado.</translation>
    </message>
    <message>
        <source>pin on anchor</source>
        <translation>pasador sobre el anclaje</translation>
    </message>
    <message>
        <source>The pin starts on the anchor, where the spring has no direction and exerts no force. The slightest move decides which way it pushes.</source>
        <translation>El pasador empieza sobre el anclaje, donde el resorte no tiene dirección ni ejerce fuerza. El menor movimiento decide hacia dónde empuja.</translation>
    </message>
    <message>
        <source>handle</source>
        <translation>tirador</translation>
    </message>
    <message>
        <source>{} = {} and {} = {} give a moment of inertia too extreme to compute with. Allowed: values nearer the defaults</source>
        <translation>{} = {} y {} = {} dan un momento de inercia demasiado extremo para calcular. Se admite: valores más cercanos a los predeterminados</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>The length of a side. The mass grows with its square.</source>
        <translation>La longitud de un lado. La masa crece con su cuadrado.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>The mass per area of the sheet that the square is cut from.</source>
        <translation>La masa por área de la lámina de la que se corta el cuadrado.</translation>
    </message>
    <message>
        <source>Auto is the density times the area. A given mass replaces the density.</source>
        <translation>Auto es la densidad por el área. Si se da una masa, sustituye a la densidad.</translation>
    </message>
    <message>
        <source>Pin x</source>
        <translation>Pasador x</translation>
    </message>
    <message>
        <source>Where the spring is pinned, from the center along the square&apos;s own x axis.</source>
        <translation>Dónde se sujeta el resorte, desde el centro y según el eje x del propio cuadrado.</translation>
    </message>
    <message>
        <source>Pin y</source>
        <translation>Pasador y</translation>
    </message>
    <message>
        <source>Where the spring is pinned, from the center along the square&apos;s own y axis.</source>
        <translation>Dónde se sujeta el resorte, desde el centro y según el eje y del propio cuadrado.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Spring stiffness</source>
        <translation>Rigidez del resorte</translation>
    </message>
    <message>
        <source>The spring pushes as well as pulls. 0 takes it away.</source>
        <translation>El resorte empuja además de tirar. Con 0 se elimina.</translation>
    </message>
    <message>
        <source>Spring rest length</source>
        <translation>Longitud natural del resorte</translation>
    </message>
    <message>
        <source>The length at which the spring neither pulls nor pushes.</source>
        <translation>La longitud con la que el resorte ni tira ni empuja.</translation>
    </message>
    <message>
        <source>Ring radius</source>
        <translation>Radio del anillo</translation>
    </message>
    <message>
        <source>The ring only carries the anchor. Nothing collides with it.</source>
        <translation>El anillo solo sostiene el anclaje. Nada choca con él.</translation>
    </message>
    <message>
        <source>Anchor angle</source>
        <translation>Ángulo de anclaje</translation>
    </message>
    <message>
        <source>Where on the ring the spring is anchored, counterclockwise from the right.</source>
        <translation>En qué lugar del anillo se ancla el resorte, en sentido antihorario desde la derecha.</translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Positive pulls down, and negative up.</source>
        <translation>Si es positiva tira hacia abajo, y si es negativa, hacia arriba.</translation>
    </message>
    <message>
        <source>Linear damping</source>
        <translation>Amortig. lineal</translation>
    </message>
    <message>
        <source>The force against the center&apos;s motion, for each unit of speed.</source>
        <translation>La fuerza que se opone al movimiento del centro, por unidad de rapidez.</translation>
    </message>
    <message>
        <source>Spin damping</source>
        <translation>Amortig. de giro</translation>
    </message>
    <message>
        <source>The torque against the spin, for each unit of angular speed.</source>
        <translation>El torque que se opone al giro, por unidad de rapidez angular.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Excitación</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Drive amplitude</source>
        <translation>Amplitud de excitación</translation>
    </message>
    <message>
        <source>The anchor moves up and down this far, as a sine that starts upward.</source>
        <translation>El anclaje sube y baja esta distancia, según un seno que empieza hacia arriba.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>Frecuencia de excitación</translation>
    </message>
    <message>
        <source>How often the anchor moves up and down.</source>
        <translation>Con qué frecuencia sube y baja el anclaje.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>x inicial</translation>
    </message>
    <message>
        <source>The center&apos;s starting place, to the right of the ring&apos;s center.</source>
        <translation>La posición inicial del centro, a la derecha del centro del anillo.</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>y inicial</translation>
    </message>
    <message>
        <source>The center&apos;s starting place, above the ring&apos;s center.</source>
        <translation>La posición inicial del centro, por encima del centro del anillo.</translation>
    </message>
    <message>
        <source>Start angle</source>
        <translation>Ángulo inicial</translation>
    </message>
    <message>
        <source>The starting angle, counterclockwise.</source>
        <translation>El ángulo inicial, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Velocidad x</translation>
    </message>
    <message>
        <source>The center&apos;s starting velocity to the right.</source>
        <translation>La velocidad inicial del centro hacia la derecha.</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Velocidad y</translation>
    </message>
    <message>
        <source>The center&apos;s starting velocity upward.</source>
        <translation>La velocidad inicial del centro hacia arriba.</translation>
    </message>
    <message>
        <source>The starting angular velocity, counterclockwise.</source>
        <translation>La velocidad angular inicial, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>Fuerza del resorte</translation>
    </message>
    <message>
        <source>The center, to the right of the ring&apos;s.</source>
        <translation>El centro, a la derecha del centro del anillo.</translation>
    </message>
    <message>
        <source>The center, above the ring&apos;s.</source>
        <translation>El centro, por encima del centro del anillo.</translation>
    </message>
    <message>
        <source>Counterclockwise, and never wrapped.</source>
        <translation>En sentido antihorario, acumulando las vueltas.</translation>
    </message>
    <message>
        <source>Of the center, to the right.</source>
        <translation>Del centro, hacia la derecha.</translation>
    </message>
    <message>
        <source>Of the center, upward.</source>
        <translation>Del centro, hacia arriba.</translation>
    </message>
    <message>
        <source>Angular velocity, counterclockwise.</source>
        <translation>Velocidad angular, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Spring length</source>
        <translation>Longitud del resorte</translation>
    </message>
    <message>
        <source>From the pin to the anchor.</source>
        <translation>Del pasador al anclaje.</translation>
    </message>
    <message>
        <source>Positive when the spring pulls, and negative when it pushes.</source>
        <translation>Positiva cuando el resorte tira y negativa cuando empuja.</translation>
    </message>
    <message>
        <source>About the ring&apos;s center, counterclockwise.</source>
        <translation>Respecto al centro del anillo, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Acceleration x</source>
        <translation>Aceleración x</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <translation>Aceleración y</translation>
    </message>
    <message>
        <source>Angular acceleration</source>
        <translation>Aceleración angular</translation>
    </message>
    <message>
        <source>Counterclockwise.</source>
        <translation>En sentido antihorario.</translation>
    </message>
    <message>
        <source>Of the center.</source>
        <translation>Del centro.</translation>
    </message>
    <message>
        <source>Peak spring force</source>
        <translation>Fuerza máx. del resorte</translation>
    </message>
    <message>
        <source>The hardest that the spring pulls or pushes.</source>
        <translation>La mayor fuerza con que el resorte tira o empuja.</translation>
    </message>
    <message>
        <source>Lowest height</source>
        <translation>Altura mínima</translation>
    </message>
    <message>
        <source>The least y of the center.</source>
        <translation>La menor y del centro.</translation>
    </message>
    <message>
        <source>The greatest speed of the center.</source>
        <translation>La rapidez máxima del centro.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Vueltas</translation>
    </message>
    <message>
        <source>The net change of angle in whole turns, counterclockwise.</source>
        <translation>El cambio neto de ángulo en vueltas completas, en sentido antihorario.</translation>
    </message>
    <message>
        <source>The square&apos;s moment of inertia about its center.</source>
        <translation>El momento de inercia del cuadrado respecto a su centro.</translation>
    </message>
    <message>
        <source>Bounce and tumble</source>
        <translation>Rebotes y volteretas</translation>
    </message>
    <message>
        <source>Energy passes between bouncing, swinging and spinning, and slowly drains away.</source>
        <translation>La energía pasa entre el rebote, el balanceo y el giro, y se disipa poco a poco.</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>Masa en un resorte</translation>
    </message>
    <message>
        <source>Pinned at its center, straight below the anchor, it bounces as a plain sine.</source>
        <translation>Sujeto por su centro, justo debajo del anclaje, oscila como un seno puro.</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonancia</translation>
    </message>
    <message>
        <source>Driven at its own frequency, 2 cm at the anchor grow to 20 cm.</source>
        <translation>Al excitarlo a su frecuencia propia, 2 cm en el anclaje se convierten en 20 cm.</translation>
    </message>
    <message>
        <source>Any width</source>
        <translation>Cualquier ancho</translation>
    </message>
    <message>
        <source>The pin is tied to the width, so it stays near the corner as you shrink the square.</source>
        <translation>El pasador está ligado al ancho, así que sigue cerca de la esquina al encoger el cuadrado.</translation>
    </message>
    <message>
        <source>Large square</source>
        <translation>Cuadrado grande</translation>
    </message>
    <message>
        <source>Twice as wide is sixteen times as hard to spin: it rocks, and never tumbles.</source>
        <translation>Con el doble de ancho cuesta dieciséis veces más girarlo: se mece y nunca da volteretas.</translation>
    </message>
    <message>
        <source>Tiny square</source>
        <translation>Cuadrado diminuto</translation>
    </message>
    <message>
        <source>At 1 cm the same damping is like honey: the spring snaps back, and then it creeps.</source>
        <translation>Con 1 cm, el mismo amortiguamiento es como miel: el resorte se recoge de golpe y luego avanza muy despacio.</translation>
    </message>
    <message>
        <source>Dense sheet</source>
        <translation>Lámina densa</translation>
    </message>
    <message>
        <source>Twice the mass hangs lower and bounces more slowly.</source>
        <translation>El doble de masa cuelga más abajo y rebota más despacio.</translation>
    </message>
    <message>
        <source>No spring</source>
        <translation>Sin resorte</translation>
    </message>
    <message>
        <source>A plain throw: the center follows an arc, whatever the spin.</source>
        <translation>Un simple lanzamiento: el centro describe un arco, sea cual sea el giro.</translation>
    </message>
    <message>
        <source>Stiff spring</source>
        <translation>Resorte rígido</translation>
    </message>
    <message>
        <source>The spring is almost a rod: a double pendulum with a fast shiver on top.</source>
        <translation>El resorte es casi una varilla: un péndulo doble con un temblor rápido añadido.</translation>
    </message>
    <message>
        <source>No damping</source>
        <translation>Sin amortiguamiento</translation>
    </message>
    <message>
        <source>The total energy stays level while its parts never repeat.</source>
        <translation>La energía total se mantiene constante, aunque sus partes nunca se repiten.</translation>
    </message>
    <message>
        <source>Heavy damping</source>
        <translation>Amortiguamiento fuerte</translation>
    </message>
    <message>
        <source>It settles with the center straight below the pin, and the pin below the anchor.</source>
        <translation>Se detiene con el centro justo debajo del pasador, y el pasador debajo del anclaje.</translation>
    </message>
    <message>
        <source>Moved attachment</source>
        <translation>Sujeción desplazada</translation>
    </message>
    <message>
        <source>Pinned at the middle of an edge, it swings below the new anchor.</source>
        <translation>Sujeto por el medio de un lado, se balancea bajo el nuevo anclaje.</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Sin gravedad</translation>
    </message>
    <message>
        <source>Only the spring acts, and its tugs on the corner set the square spinning.</source>
        <translation>Solo actúa el resorte, y sus tirones en la esquina hacen girar el cuadrado.</translation>
    </message>
    <message>
        <source>Gravity upward</source>
        <translation>Gravedad hacia arriba</translation>
    </message>
    <message>
        <source>It hangs upward from the bottom of the ring, like a balloon on a string.</source>
        <translation>Cuelga hacia arriba desde la base del anillo, como un globo atado a un hilo.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Square on a spring</source>
        <translation>Cuadrado en un resorte</translation>
    </message>
    <message>
        <source>A square plate bounces, swings and tumbles on one spring, in chaotic motion.</source>
        <translation>Una placa cuadrada rebota, se balancea y da volteretas colgada de un resorte, con movimiento caótico.</translation>
    </message>
    <message>
        <source>the square rings very fast, and each swing has to be followed. Any one of these would shorten that: {}</source>
        <translation>el cuadrado vibra muy rápido y hay que seguir cada oscilación. Cualquiera de estos cambios acortaría el cálculo: {}</translation>
    </message>
    <message>
        <source>{} = {}: a square of width {} moves so fast on this spring that following it would take about {} steps. Allowed: a duration of {}; or a larger width, a lower {}, a pin nearer the center, more damping, or a slower drive</source>
        <translation>{} = {}: un cuadrado de {} de ancho se mueve tan rápido en este resorte que seguirlo llevaría unos {} pasos. Se admite: una duración de {}; o más ancho, un valor menor de {}, un pasador más cerca del centro, más amortiguamiento o una excitación más lenta</translation>
    </message>
    <message>
        <source>{} = {} puts the roller at or past the arm&apos;s tip. Reduce it to at most {}, or lengthen {} to at least {}</source>
        <translation>{} = {} sitúa el rodillo en la punta del brazo o más allá. Reduzca ese valor a {} o menos, o aumente {} a {} o más</translation>
    </message>
    <message>
        <source>, or lower {} to at most {}</source>
        <translation>, o baje {} a {} o menos</translation>
    </message>
    <message>
        <source>{} = {} does not reach the fixed roller when cocked. Lengthen it to at least {}, or reduce {} to at most {}{}</source>
        <translation>{} = {} no llega al rodillo fijo con el brazo armado. Aumente ese valor a {} o más, o reduzca {} a {} o menos{}</translation>
    </message>
    <message>
        <source>{} = {} leaves the cocked arm&apos;s tip {} below the ramp. Raise it to at least {}, or shorten {} to at most {}</source>
        <translation>{} = {} deja la punta del brazo armado {} por debajo de la rampa. Aumente ese valor a {} o más, o reduzca {} a {} o menos</translation>
    </message>
    <message>
        <source>{} = {} does not reach from the cocked arm&apos;s tip to the ramp. Lengthen it to at least {}{}</source>
        <translation>{} = {} no llega desde la punta del brazo armado hasta la rampa. Aumente ese valor a {} o más{}</translation>
    </message>
    <message>
        <source>{} = {} lets the sling go before the arm has moved. Lower it to at most {}</source>
        <translation>{} = {} suelta la honda antes de que el brazo se mueva. Reduzca ese valor a {} o menos</translation>
    </message>
    <message>
        <source>The trebuchet cannot be grabbed while it throws. Pause at the start, and drag its arm to cock it.</source>
        <translation>El trabuquete no se puede agarrar mientras lanza. Pause al inicio y arrastre su brazo para armarlo.</translation>
    </message>
    <message>
        <source>no {} up to 75° can cock this machine. At {}: {}</source>
        <translation>ningún valor de {} de hasta 75° permite armar esta máquina. Con {}: {}</translation>
    </message>
    <message>
        <source>{} = {} is too extreme for a machine of this size to compute with. Allowed: values nearer the defaults</source>
        <translation>{} = {} es un valor demasiado extremo para calcular una máquina de este tamaño. Se admite: valores más cercanos a los predeterminados</translation>
    </message>
    <message>
        <source>{} = {} may take more than 10^10 steps. Allowed: at least {}</source>
        <translation>{} = {} puede requerir más de 10^10 pasos. Se admite: al menos {}</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Contrapeso</translation>
    </message>
    <message>
        <source>Counterweight mass</source>
        <translation>Masa del contrapeso</translation>
    </message>
    <message>
        <source>The mass that drops straight down the slot.</source>
        <translation>La masa que cae en vertical por la ranura.</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Proyectil</translation>
    </message>
    <message>
        <source>Projectile mass</source>
        <translation>Masa del proyectil</translation>
    </message>
    <message>
        <source>The mass that is thrown.</source>
        <translation>La masa que se lanza.</translation>
    </message>
    <message>
        <source>Sling length</source>
        <translation>Long. de la honda</translation>
    </message>
    <message>
        <source>From the arm&apos;s tip to the projectile.</source>
        <translation>De la punta del brazo al proyectil.</translation>
    </message>
    <message>
        <source>Hook angle</source>
        <translation>Ángulo del gancho</translation>
    </message>
    <message>
        <source>The sling lets go when it trails the line of the arm by this angle. A larger one lets go earlier, and throws higher.</source>
        <translation>La honda se suelta cuando va este ángulo por detrás de la línea del brazo. Con uno mayor se suelta antes y lanza más alto.</translation>
    </message>
    <message>
        <source>How steeply the cocked arm slopes. Auto is the steepest, up to 75°, at which the machine can be cocked.</source>
        <translation>La inclinación del brazo armado. Auto es la mayor, hasta 75°, con la que se puede armar la máquina.</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Brazo</translation>
    </message>
    <message>
        <source>Arm length</source>
        <translation>Long. del brazo</translation>
    </message>
    <message>
        <source>From the counterweight to the tip.</source>
        <translation>Del contrapeso a la punta.</translation>
    </message>
    <message>
        <source>Roller offset</source>
        <translation>Dist. del rodillo</translation>
    </message>
    <message>
        <source>From the counterweight along the arm to the arm&apos;s roller.</source>
        <translation>Del contrapeso al rodillo del brazo, a lo largo del brazo.</translation>
    </message>
    <message>
        <source>Arm inertia</source>
        <translation>Inercia del brazo</translation>
    </message>
    <message>
        <source>The arm&apos;s moment of inertia about its own center of mass.</source>
        <translation>El momento de inercia del brazo respecto a su propio centro de masa.</translation>
    </message>
    <message>
        <source>Arm mass</source>
        <translation>Masa del brazo</translation>
    </message>
    <message>
        <source>The arm&apos;s own mass. At 0 the arm has inertia but no weight.</source>
        <translation>La masa del propio brazo. Con 0, el brazo tiene inercia, pero no peso.</translation>
    </message>
    <message>
        <source>Balance point</source>
        <translation>Punto de equilibrio</translation>
    </message>
    <message>
        <source>From the counterweight along the arm to the arm&apos;s center of mass. It is ignored while the arm&apos;s mass is 0.</source>
        <translation>Del contrapeso al centro de masa del brazo, a lo largo del brazo. Se ignora mientras la masa del brazo sea 0.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bastidor</translation>
    </message>
    <message>
        <source>Rail height</source>
        <translation>Altura del riel</translation>
    </message>
    <message>
        <source>The height of the rail and the fixed roller, above the foot of the slot.</source>
        <translation>La altura del riel y del rodillo fijo sobre el pie de la ranura.</translation>
    </message>
    <message>
        <source>Fixed roller</source>
        <translation>Rodillo fijo</translation>
    </message>
    <message>
        <source>Fixed roller offset</source>
        <translation>Distancia del rodillo fijo</translation>
    </message>
    <message>
        <source>How far behind the slot the fixed roller is, at the end of the rail.</source>
        <translation>A qué distancia por detrás de la ranura está el rodillo fijo, al final del riel.</translation>
    </message>
    <message>
        <source>Ramp angle</source>
        <translation>Ángulo de rampa</translation>
    </message>
    <message>
        <source>The slope of the ramp that the projectile slides on. A positive one rises behind the machine.</source>
        <translation>La pendiente de la rampa por la que se desliza el proyectil. Si es positiva, sube por detrás de la máquina.</translation>
    </message>
    <message>
        <source>In the slot</source>
        <translation>En la ranura</translation>
    </message>
    <message>
        <source>Slot friction</source>
        <translation>Fricción en la ranura</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient, for the counterweight in its slot.</source>
        <translation>Coeficiente de Coulomb del contrapeso en su ranura.</translation>
    </message>
    <message>
        <source>At the rollers</source>
        <translation>En los rodillos</translation>
    </message>
    <message>
        <source>Roller friction</source>
        <translation>Fricción en los rodillos</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient, at whichever roller bears the arm.</source>
        <translation>Coeficiente de Coulomb en el rodillo que soporte el brazo.</translation>
    </message>
    <message>
        <source>On the ramp</source>
        <translation>En la rampa</translation>
    </message>
    <message>
        <source>Ramp friction</source>
        <translation>Fricción en la rampa</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient, for the projectile on the ramp.</source>
        <translation>Coeficiente de Coulomb del proyectil sobre la rampa.</translation>
    </message>
    <message>
        <source>Air and gravity</source>
        <translation>Aire y gravedad</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coef. aerodinámico</translation>
    </message>
    <message>
        <source>0 is a vacuum, and a smooth ball has about 0.47. Drag acts in flight only.</source>
        <translation>0 es el vacío, y una pelota lisa tiene cerca de 0.47. La resistencia del aire solo actúa en vuelo.</translation>
    </message>
    <message>
        <source>Ball diameter</source>
        <translation>Diámetro de pelota</translation>
    </message>
    <message>
        <source>The projectile&apos;s diameter, which counts only for drag.</source>
        <translation>El diámetro del proyectil, que solo cuenta para la resistencia del aire.</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>Rapidez del viento</translation>
    </message>
    <message>
        <source>Positive blows the way of the throw. It acts only through drag.</source>
        <translation>Si es positiva, sopla en el sentido del lanzamiento. Solo actúa mediante la resistencia del aire.</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Densidad del aire</translation>
    </message>
    <message>
        <source>1.225 kg/m³ is air at sea level.</source>
        <translation>1.225 kg/m³ es el aire al nivel del mar.</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>La aceleración de caída libre.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>In a vacuum</source>
        <translation>En el vacío</translation>
    </message>
    <message>
        <source>Sling tension</source>
        <translation>Tensión de la honda</translation>
    </message>
    <message>
        <source>Ramp force</source>
        <translation>Fuerza de la rampa</translation>
    </message>
    <message>
        <source>Roller force</source>
        <translation>Fuerza del rodillo</translation>
    </message>
    <message>
        <source>with up to {}</source>
        <translation>con hasta {}</translation>
    </message>
    <message>
        <source>with a jolt of {}</source>
        <translation>con una sacudida de {}</translation>
    </message>
    <message>
        <source>sling pushes</source>
        <translation>la honda empuja</translation>
    </message>
    <message>
        <source>The sling would have to push the projectile, {}. A real cord goes slack instead, so the throw will differ from this one.</source>
        <translation>La honda tendría que empujar el proyectil, {}. Una cuerda real se afloja, así que el lanzamiento será distinto de este.</translation>
    </message>
    <message>
        <source>roller pulls</source>
        <translation>el rodillo tira</translation>
    </message>
    <message>
        <source>The roller would have to hold the arm down, {}. A real arm jumps off its track, unless a second rail above holds it.</source>
        <translation>El rodillo tendría que retener el brazo, {}. Un brazo real se sale de su guía, salvo que lo sujete un segundo riel por encima.</translation>
    </message>
    <message>
        <source>roller beyond rail end</source>
        <translation>rodillo fuera del riel</translation>
    </message>
    <message>
        <source>The arm&apos;s roller runs {} past the fixed roller, where the rail ends. Extend the rail, or make {} no more than {}.</source>
        <translation>El rodillo del brazo avanza {} más allá del rodillo fijo, donde termina el riel. Prolongue el riel, o haga que {} no supere {}.</translation>
    </message>
    <message>
        <source>projectile relands</source>
        <translation>el proyectil recae</translation>
    </message>
    <message>
        <source>The projectile lifts off, and hits the ramp again at {}. That costs energy, and may knock it out of the pouch.</source>
        <translation>El proyectil despega y vuelve a golpear la rampa a {}. Eso cuesta energía y puede sacarlo de la bolsa.</translation>
    </message>
    <message>
        <source>no drag</source>
        <translation>sin resistencia del aire</translation>
    </message>
    <message>
        <source>The wind has no effect while {} is 0, since it acts only through drag.</source>
        <translation>El viento no tiene efecto mientras {} sea 0, pues solo actúa mediante la resistencia del aire.</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Lanzado</translation>
    </message>
    <message>
        <source>Thrown backwards</source>
        <translation>Lanzado hacia atrás</translation>
    </message>
    <message>
        <source>Stalled: the arm stopped or turned back</source>
        <translation>Detenido: el brazo se paró o retrocedió</translation>
    </message>
    <message>
        <source>The sling never let go</source>
        <translation>La honda nunca se soltó</translation>
    </message>
    <message>
        <source>The counterweight hit the floor</source>
        <translation>El contrapeso golpeó el suelo</translation>
    </message>
    <message>
        <source>The arm hit the ramp</source>
        <translation>El brazo golpeó la rampa</translation>
    </message>
    <message>
        <source>Where the projectile lands, ahead of the slot; negative is behind.</source>
        <translation>Dónde cae el proyectil, por delante de la ranura; si es negativo, por detrás.</translation>
    </message>
    <message>
        <source>Release speed</source>
        <translation>Rapidez de salida</translation>
    </message>
    <message>
        <source>Of the projectile, as the sling lets go.</source>
        <translation>Del proyectil, al soltarse la honda.</translation>
    </message>
    <message>
        <source>Release angle</source>
        <translation>Ángulo de salida</translation>
    </message>
    <message>
        <source>The direction of the throw, above the horizontal.</source>
        <translation>La dirección del lanzamiento, sobre la horizontal.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>The projectile&apos;s kinetic energy at release, over the most potential energy that the counterweight and the arm can give up.</source>
        <translation>La energía cinética del proyectil a la salida, dividida por la máxima energía potencial que pueden ceder el contrapeso y el brazo.</translation>
    </message>
    <message>
        <source>Peak sling tension</source>
        <translation>Tensión máx. de la honda</translation>
    </message>
    <message>
        <source>The greatest of the launch. It leaves out impacts: see {}.</source>
        <translation>La mayor del lanzamiento. Excluye los impactos: vea {}.</translation>
    </message>
    <message>
        <source>Sling jolt</source>
        <translation>Sacudida de la honda</translation>
    </message>
    <message>
        <source>The largest impulse that an impact sends through the sling.</source>
        <translation>El mayor impulso que un impacto transmite por la honda.</translation>
    </message>
    <message>
        <source>Peak roller force</source>
        <translation>Fuerza máx. del rodillo</translation>
    </message>
    <message>
        <source>The greatest push or pull on either roller during the launch. It leaves out impacts: see {}.</source>
        <translation>El mayor empuje o tirón en cualquiera de los rodillos durante el lanzamiento. Excluye los impactos: vea {}.</translation>
    </message>
    <message>
        <source>Roller jolt</source>
        <translation>Sacudida del rodillo</translation>
    </message>
    <message>
        <source>The largest impulse that an impact puts on a roller.</source>
        <translation>El mayor impulso que un impacto aplica a un rodillo.</translation>
    </message>
    <message>
        <source>Machine height</source>
        <translation>Altura de la máquina</translation>
    </message>
    <message>
        <source>The counterweight&apos;s starting height.</source>
        <translation>La altura inicial del contrapeso.</translation>
    </message>
    <message>
        <source>Impact loss</source>
        <translation>Pérdida por impactos</translation>
    </message>
    <message>
        <source>The energy lost in all impacts of the launch.</source>
        <translation>La energía perdida en todos los impactos del lanzamiento.</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Despegue</translation>
    </message>
    <message>
        <source>When the projectile first leaves the ramp.</source>
        <translation>Cuándo el proyectil deja la rampa por primera vez.</translation>
    </message>
    <message>
        <source>Roller contact</source>
        <translation>Contacto del rodillo</translation>
    </message>
    <message>
        <source>When the arm&apos;s roller meets the rail, if that is before release.</source>
        <translation>Cuándo el rodillo del brazo toca el riel, si ocurre antes de la salida.</translation>
    </message>
    <message>
        <source>Roller contact time</source>
        <translation>Instante de contacto del rodillo</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>When the sling lets go.</source>
        <translation>Cuándo se suelta la honda.</translation>
    </message>
    <message>
        <source>Release time</source>
        <translation>Instante de salida</translation>
    </message>
    <message>
        <source>Release x</source>
        <translation>x de salida</translation>
    </message>
    <message>
        <source>Of the projectile, ahead of the slot.</source>
        <translation>Del proyectil, por delante de la ranura.</translation>
    </message>
    <message>
        <source>Release height</source>
        <translation>Altura de salida</translation>
    </message>
    <message>
        <source>Of the projectile, above the foot of the slot.</source>
        <translation>Del proyectil, sobre el pie de la ranura.</translation>
    </message>
    <message>
        <source>Peak axle force</source>
        <translation>Fuerza máx. del eje</translation>
    </message>
    <message>
        <source>The greatest of the launch, between the counterweight and the arm. It leaves out impacts.</source>
        <translation>La mayor del lanzamiento, entre el contrapeso y el brazo. Excluye los impactos.</translation>
    </message>
    <message>
        <source>Peak slot force</source>
        <translation>Fuerza máx. de la ranura</translation>
    </message>
    <message>
        <source>The greatest of the launch, on either side of the slot. It leaves out impacts.</source>
        <translation>La mayor del lanzamiento, en cualquier lado de la ranura. Excluye los impactos.</translation>
    </message>
    <message>
        <source>Peak arm bending</source>
        <translation>Flexión máx. del brazo</translation>
    </message>
    <message>
        <source>The greatest of the launch, at the roller that bears. It leaves out impacts.</source>
        <translation>La mayor del lanzamiento, en el rodillo que soporta la carga. Excluye los impactos.</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Altura libre</translation>
    </message>
    <message>
        <source>The counterweight&apos;s least height in the whole run.</source>
        <translation>La altura mínima del contrapeso en toda la simulación.</translation>
    </message>
    <message>
        <source>Counterweight clearance</source>
        <translation>Altura libre del contrapeso</translation>
    </message>
    <message>
        <source>Cocked length</source>
        <translation>Longitud armado</translation>
    </message>
    <message>
        <source>Of the box around the arm, rail, slot and sling at the start.</source>
        <translation>De la caja que encierra el brazo, el riel, la ranura y la honda al inicio.</translation>
    </message>
    <message>
        <source>Cocked height</source>
        <translation>Altura armado</translation>
    </message>
    <message>
        <source>Of that box.</source>
        <translation>De esa caja.</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Tiempo de vuelo</translation>
    </message>
    <message>
        <source>From release to landing.</source>
        <translation>De la salida al aterrizaje.</translation>
    </message>
    <message>
        <source>Flight height</source>
        <translation>Altura de vuelo</translation>
    </message>
    <message>
        <source>The projectile&apos;s greatest height after release.</source>
        <translation>La altura máxima del proyectil tras la salida.</translation>
    </message>
    <message>
        <source>Peak bending {}; hook at {}</source>
        <translation>Flexión máx. {}; gancho a {}</translation>
    </message>
    <message>
        <source>Counterweight and axle</source>
        <translation>Contrapeso y eje</translation>
    </message>
    <message>
        <source>Comes down to {}</source>
        <translation>Baja hasta {}</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Ranura</translation>
    </message>
    <message>
        <source>Rollers and rail</source>
        <translation>Rodillos y riel</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Honda</translation>
    </message>
    <message>
        <source>Counterweight height</source>
        <translation>Altura del contrapeso</translation>
    </message>
    <message>
        <source>Above the foot of the slot.</source>
        <translation>Sobre el pie de la ranura.</translation>
    </message>
    <message>
        <source>Arm angle</source>
        <translation>Ángulo del brazo</translation>
    </message>
    <message>
        <source>From the tip toward the counterweight, above the horizontal. It falls during a throw.</source>
        <translation>De la punta hacia el contrapeso, sobre la horizontal. Disminuye durante el lanzamiento.</translation>
    </message>
    <message>
        <source>Sling angle</source>
        <translation>Ángulo de la honda</translation>
    </message>
    <message>
        <source>From the tip toward the projectile, never wrapped. After release it keeps its last value.</source>
        <translation>De la punta hacia el proyectil, acumulando las vueltas. Tras la salida conserva su último valor.</translation>
    </message>
    <message>
        <source>Projectile x</source>
        <translation>Proyectil x</translation>
    </message>
    <message>
        <source>Ahead of the slot.</source>
        <translation>Por delante de la ranura.</translation>
    </message>
    <message>
        <source>Projectile height</source>
        <translation>Altura del proyectil</translation>
    </message>
    <message>
        <source>Projectile speed</source>
        <translation>Rapidez del proyectil</translation>
    </message>
    <message>
        <source>Over the ground.</source>
        <translation>Respecto al suelo.</translation>
    </message>
    <message>
        <source>Negative if the sling would have to push; 0 after release.</source>
        <translation>Negativa si la honda tuviera que empujar; 0 tras la salida.</translation>
    </message>
    <message>
        <source>The push of the fixed roller or the rail on the arm; negative if it would have to pull, and 0 once the arm has stopped.</source>
        <translation>El empuje del rodillo fijo o del riel sobre el brazo; negativo si tuviera que tirar, y 0 una vez parado el brazo.</translation>
    </message>
    <message>
        <source>The push of the ramp on the projectile.</source>
        <translation>El empuje de la rampa sobre el proyectil.</translation>
    </message>
    <message>
        <source>Of the arm and the projectile about the foot of the slot, counterclockwise.</source>
        <translation>Del brazo y el proyectil respecto al pie de la ranura, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Slot force</source>
        <translation>Fuerza de la ranura</translation>
    </message>
    <message>
        <source>The push of the slot on the counterweight, the way of the throw.</source>
        <translation>El empuje de la ranura sobre el contrapeso, en el sentido del lanzamiento.</translation>
    </message>
    <message>
        <source>Axle force</source>
        <translation>Fuerza del eje</translation>
    </message>
    <message>
        <source>The size of the force between the counterweight and the arm.</source>
        <translation>El módulo de la fuerza entre el contrapeso y el brazo.</translation>
    </message>
    <message>
        <source>Arm bending</source>
        <translation>Flexión del brazo</translation>
    </message>
    <message>
        <source>The bending moment at the roller that bears; positive when the counterweight drives the arm.</source>
        <translation>El momento flector en el rodillo que soporta la carga; positivo cuando el contrapeso impulsa el brazo.</translation>
    </message>
    <message>
        <source>Projectile velocity x</source>
        <translation>Velocidad x del proyectil</translation>
    </message>
    <message>
        <source>The way of the throw.</source>
        <translation>En el sentido del lanzamiento.</translation>
    </message>
    <message>
        <source>Projectile velocity y</source>
        <translation>Velocidad y del proyectil</translation>
    </message>
    <message>
        <source>Upward.</source>
        <translation>Hacia arriba.</translation>
    </message>
    <message>
        <source>The height of the same throw without air.</source>
        <translation>La altura del mismo lanzamiento sin aire.</translation>
    </message>
    <message>
        <source>Bench model</source>
        <translation>Modelo de mesa</translation>
    </message>
    <message>
        <source>The counterweight almost stops as the sling lets go: it has handed over its energy.</source>
        <translation>El contrapeso casi se detiene al soltarse la honda: ha cedido su energía.</translation>
    </message>
    <message>
        <source>Any shape</source>
        <translation>Cualquier forma</translation>
    </message>
    <message>
        <source>Try a longer arm: the start angle is automatic, and the rail and the sling follow.</source>
        <translation>Pruebe un brazo más largo: el ángulo inicial es automático, y el riel y la honda se adaptan.</translation>
    </message>
    <message>
        <source>With friction</source>
        <translation>Con fricción</translation>
    </message>
    <message>
        <source>The rollers&apos; friction costs far more range than the slot&apos;s or the ramp&apos;s.</source>
        <translation>La fricción de los rodillos resta mucho más alcance que la de la ranura o la de la rampa.</translation>
    </message>
    <message>
        <source>Pumpkin chunker</source>
        <translation>Lanzacalabazas</translation>
    </message>
    <message>
        <source>600 kg throws a 4 kg pumpkin almost 900 m, in a vacuum.</source>
        <translation>600 kg lanzan una calabaza de 4 kg a casi 900 m, en el vacío.</translation>
    </message>
    <message>
        <source>Smooth handover</source>
        <translation>Relevo suave</translation>
    </message>
    <message>
        <source>With equal roller offsets the arm rolls onto the rail without a jolt, and loses nothing.</source>
        <translation>Con los rodillos a igual distancia, el brazo pasa al riel sin sacudida y no pierde nada.</translation>
    </message>
    <message>
        <source>Sloped ramp</source>
        <translation>Rampa inclinada</translation>
    </message>
    <message>
        <source>A higher rail over a 10° ramp puts 96% of the energy into the ball.</source>
        <translation>Un riel más alto sobre una rampa de 10° transfiere a la pelota el 96% de la energía.</translation>
    </message>
    <message>
        <source>In air</source>
        <translation>En el aire</translation>
    </message>
    <message>
        <source>The same launch as the bench model, but drag takes almost a third of the range.</source>
        <translation>El mismo lanzamiento que el del modelo de mesa, pero el aire resta casi un tercio del alcance.</translation>
    </message>
    <message>
        <source>Floating-arm trebuchet</source>
        <translation>Trabuquete de brazo flotante</translation>
    </message>
    <message>
        <source>Trebuchet</source>
        <translation>Trabuquete</translation>
    </message>
    <message>
        <source>A counterweight drops straight down, and whips a rolling arm and its sling around.</source>
        <translation>Un contrapeso cae en vertical y hace girar como un látigo un brazo rodante y su honda.</translation>
    </message>
    <message>
        <source>Relanding</source>
        <translation>Recaída</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Aterrizaje</translation>
    </message>
    <message>
        <source>a name of your own hides the solver&apos;s {}</source>
        <translation>un nombre definido por usted oculta el parámetro {} del integrador</translation>
    </message>
    <message>
        <source>the accuracy check needs a finer run, which is refused: {}</source>
        <translation>la verificación de precisión necesita una simulación más fina, que se rechaza: {}</translation>
    </message>
    <message>
        <source>The solver has no finer setting, so the check used {}</source>
        <translation>El integrador no tiene una configuración más fina, así que la verificación usó {}</translation>
    </message>
    <message>
        <source>A finer step would help: try {}</source>
        <translation>Un paso más fino ayudaría: pruebe con {}</translation>
    </message>
    <message>
        <source>Not to be trusted: the outcome is {}, but {} makes it {}</source>
        <translation>No confiable: el desenlace es {}, pero {} lo convierte en {}</translation>
    </message>
    <message>
        <source>Not to be trusted: the count of the event {} is {}, but {} makes it {}</source>
        <translation>No confiable: el recuento del evento {} es {}, pero {} lo convierte en {}</translation>
    </message>
    <message>
        <source>Trusted until {}. {}.</source>
        <translation>Confiable hasta {}. {}.</translation>
    </message>
    <message>
        <source>Trusted until {}. {}. Later the motion is chaotic: round-off alone changes it after {}, whatever the step.</source>
        <translation>Confiable hasta {}. {}. Después el movimiento es caótico: el mero redondeo lo altera tras {}, sea cual sea el paso.</translation>
    </message>
    <message>
        <source>Trusted until {}. The motion is chaotic: round-off alone changes it after {}, so a finer step gains little.</source>
        <translation>Confiable hasta {}. El movimiento es caótico: el mero redondeo lo altera tras {}, así que un paso más fino sirve de poco.</translation>
    </message>
    <message>
        <source>a coarser step</source>
        <translation>un paso más grueso</translation>
    </message>
    <message>
        <source>a finer step</source>
        <translation>un paso más fino</translation>
    </message>
    <message>
        <source>round-off alone</source>
        <translation>el mero redondeo</translation>
    </message>
    <message>
        <source>The solver diverged, so the results cannot be trusted. {}.</source>
        <translation>El integrador divergió, así que los resultados no son confiables. {}.</translation>
    </message>
    <message>
        <source>The solver diverged, so the results cannot be trusted. {}, or finer still.</source>
        <translation>El integrador divergió, así que los resultados no son confiables. {}, o aún más fino.</translation>
    </message>
    <message>
        <source>Trusted throughout: neither a coarser step nor round-off moves any point by 1% of the scene&apos;s size. {}.</source>
        <translation>Confiable de principio a fin: ni un paso más grueso ni el redondeo desplazan ningún punto un 1% del tamaño de la escena. {}.</translation>
    </message>
    <message>
        <source>Trusted throughout: neither a finer step nor round-off moves any point by 1% of the scene&apos;s size.</source>
        <translation>Confiable de principio a fin: ni un paso más fino ni el redondeo desplazan ningún punto un 1% del tamaño de la escena.</translation>
    </message>
    <message>
        <source>{}. {}.</source>
        <translation>{}. {}.</translation>
    </message>
    <message>
        <source>{}. The run is on the edge between the two.</source>
        <translation>{}. La simulación está en la frontera entre ambos.</translation>
    </message>
    <message>
        <source>there is no data to fit. Allowed: {}</source>
        <translation>no hay datos a los que ajustar. Se admite: {}</translation>
    </message>
    <message>
        <source>--data FILE with --match CHANNEL=COLUMN, or an experiment file that holds data</source>
        <translation>--data ARCHIVO con --match CANAL=COLUMNA, o un archivo de experimento que contenga datos</translation>
    </message>
    <message>
        <source>an imported table</source>
        <translation>una tabla importada</translation>
    </message>
    <message>
        <source>{} is matched twice. Allowed: one column a channel</source>
        <translation>{} se asocia dos veces. Se admite: una columna por canal</translation>
    </message>
    <message>
        <source>too few points: the data for {} has {} within its window and the run&apos;s time. Allowed: at least {}. If the data&apos;s clock does not start with the run, {}</source>
        <translation>faltan puntos: los datos de {} tienen {} dentro de su ventana y del tiempo de la simulación. Se admite: al menos {}. Si el reloj de los datos no empieza con la simulación, {}</translation>
    </message>
    <message>
        <source>give --time-shift or --align</source>
        <translation>indique --time-shift o --align</translation>
    </message>
    <message>
        <source>align it, or edit its time shift</source>
        <translation>alinéelos o edite su desfase</translation>
    </message>
    <message>
        <source>no trial within the bounds could be run: {}</source>
        <translation>no se pudo simular ningún intento dentro de las cotas: {}</translation>
    </message>
    <message>
        <source>The solver diverged in every trial. Try {}, or narrower bounds.</source>
        <translation>El integrador divergió en todos los intentos. Pruebe con {}, o con cotas más estrechas.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Time shift</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>{} offset</source>
        <translation>Desplazamiento de {}</translation>
    </message>
    <message>
        <source>{} cannot be fitted: it is not a continuous property of the model. Allowed: {}</source>
        <translation>{} no se puede ajustar: no es una propiedad continua del modelo. Se admite: {}</translation>
    </message>
    <message>
        <source>parameter to fit</source>
        <translation>parámetro ajustable</translation>
    </message>
    <message>
        <source>there is nothing to fit. Allowed: {}</source>
        <translation>no hay nada que ajustar. Se admite: {}</translation>
    </message>
    <message>
        <source>one or more of --vary NAME=LOW:HIGH</source>
        <translation>uno o más --vary NOMBRE=MÍN:MÁX</translation>
    </message>
    <message>
        <source>one or more parameters</source>
        <translation>uno o más parámetros</translation>
    </message>
    <message>
        <source>undetermined</source>
        <translation>indeterminado</translation>
    </message>
    <message>
        <source>The data does not determine {}: within its bounds, it changes the fit by less than the noise.</source>
        <translation>Los datos no determinan {}: dentro de sus cotas, cambia el ajuste menos que el ruido.</translation>
    </message>
    <message>
        <source>at a bound</source>
        <translation>en una cota</translation>
    </message>
    <message>
        <source>{} sits on its {}, {}. The best value may lie beyond it, and the standard errors do not hold.</source>
        <translation>{} está en su {}, {}. El mejor valor puede estar más allá, y los errores estándar no son válidos.</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>cota inferior</translation>
    </message>
    <message>
        <source>upper bound</source>
        <translation>cota superior</translation>
    </message>
    <message>
        <source>the other unknowns</source>
        <translation>las demás incógnitas</translation>
    </message>
    <message>
        <source>indistinguishable</source>
        <translation>indistinguibles</translation>
    </message>
    <message>
        <source>The data can hardly tell {} apart: a change in one is undone by a change in another. Measure one of them, and keep it fixed.</source>
        <translation>Los datos apenas distinguen entre {}: el cambio de un valor se compensa con el de otro. Mida uno de ellos y manténgalo fijo.</translation>
    </message>
    <message>
        <source>Fitting {} as well would explain about {} of it.</source>
        <translation>Ajustar también {} explicaría cerca del {} de ese residuo.</translation>
    </message>
    <message>
        <source>If the recording has its own origin or starts in mid-motion, {}.</source>
        <translation>Si el registro tiene su propio origen o empieza en pleno movimiento, {}.</translation>
    </message>
    <message>
        <source>add --align</source>
        <translation>añada --align</translation>
    </message>
    <message>
        <source>let the fit align it</source>
        <translation>deje que el ajuste lo alinee</translation>
    </message>
    <message>
        <source>No single further unknown would explain it.</source>
        <translation>Ninguna otra incógnita lo explicaría por sí sola.</translation>
    </message>
    <message>
        <source>The model follows the data well, and misses a little.</source>
        <translation>El modelo sigue bien los datos y se desvía un poco.</translation>
    </message>
    <message>
        <source>The model misses a good part of the data.</source>
        <translation>El modelo deja sin explicar buena parte de los datos.</translation>
    </message>
    <message>
        <source>The model does not describe the data, and the estimates mean nothing. Check the unit, the sign and the bounds.</source>
        <translation>El modelo no describe los datos, y las estimaciones no significan nada. Revise la unidad, el signo y las cotas.</translation>
    </message>
    <message>
        <source> The standard errors were widened {} times, since neighboring points err alike.</source>
        <translation> Los errores estándar se multiplicaron por {}, pues los puntos vecinos se desvían de forma parecida.</translation>
    </message>
    <message>
        <source>poor fit</source>
        <translation>ajuste deficiente</translation>
    </message>
    <message>
        <source>The residual of {} is not noise: it is {} rms, or {} of the signal. {} {}{}</source>
        <translation>El residuo de {} no es ruido: es de {} rms, o un {} de la señal. {} {}{}</translation>
    </message>
    <message>
        <source>points left out</source>
        <translation>puntos omitidos</translation>
    </message>
    <message>
        <source>The run has no value for {} of the {} points of {}, as before its start or after its end. They were left out.</source>
        <translation>La simulación no tiene valor para {} de los {} puntos de {}, por ejemplo antes de su inicio o tras su final. Se omitieron.</translation>
    </message>
    <message>
        <source>The points miss the model by {} times their uncertainties. Either the model misses something, or the uncertainties, and with them the standard errors, are too small by that factor.</source>
        <translation>Los puntos se apartan del modelo {} veces sus incertidumbres. O al modelo le falta algo, o las incertidumbres, y con ellas los errores estándar, están subestimadas en ese factor.</translation>
    </message>
    <message>
        <source>not converged</source>
        <translation>sin converger</translation>
    </message>
    <message>
        <source>The fit was still improving when it ended. Try narrower bounds, fewer unknowns or a shorter window.</source>
        <translation>El ajuste seguía mejorando al terminar. Pruebe con cotas más estrechas, menos incógnitas o una ventana más corta.</translation>
    </message>
    <message>
        <source>row {} ({} {}: {})</source>
        <translation>la fila {} ({} {}: {})</translation>
    </message>
    <message>
        <source>{} is given in each trial. Allowed: fitting any other parameter</source>
        <translation>{} se da en cada ensayo. Se admite: ajustar cualquier otro parámetro</translation>
    </message>
    <message numerus="yes">
        <source>too few trials: {} results can be compared. Allowed: at least {}{}</source>
        <comment>too few trials: {} result can be compared. Allowed: at least {}{}</comment>
        <translation>
            <numerusform>faltan ensayos: se puede comparar {} resultado. Se admite: al menos {}{}</numerusform>
            <numerusform>faltan ensayos: se pueden comparar {} resultados. Se admite: al menos {}{}</numerusform>
        </translation>
    </message>
    <message>
        <source>. The model has none for {}</source>
        <translation>. El modelo no tiene ninguno para {}</translation>
    </message>
    <message>
        <source>The model has no {} for {}. Such trials were left out.</source>
        <translation>El modelo no da {} para {}. Esos ensayos se omitieron.</translation>
    </message>
    <message>
        <source>{} is auto, and has no number to spread around. Allowed: a number for it</source>
        <translation>{} es auto y no tiene un número en torno al cual variar. Se admite: darle un número</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>{} cannot have a tolerance, since it is {}. Allowed: a parameter that takes any number</source>
        <translation>{} no puede tener tolerancia, pues es {}. Se admite: un parámetro que acepte cualquier número</translation>
    </message>
    <message>
        <source>spread {} has no width. Allowed: NAME=WIDTH, or NAME=WIDTH:normal</source>
        <translation>spread {} no tiene anchura. Se admite: NOMBRE=ANCHURA, o NOMBRE=ANCHURA:normal</translation>
    </message>
    <message>
        <source>kind of spread</source>
        <translation>tipo de distribución</translation>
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
        <translation>{} parámetros tienen tolerancia. Se admite: de 1 a {}{}</translation>
    </message>
    <message>
        <source>, each as --spread NAME=WIDTH</source>
        <translation>, cada uno como --spread NOMBRE=ANCHURA</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Simulaciones</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>nothing feasible was found in {} runs</source>
        <translation>no se encontró nada factible en {} simulaciones</translation>
    </message>
    <message>
        <source>{}. For example, the run with {} {}</source>
        <translation>{}. Por ejemplo, la simulación con {} {}</translation>
    </message>
    <message>
        <source>{}. The nearest, with {}, has {} = {}, where at most {} is required</source>
        <translation>{}. La más cercana, con {}, tiene {} = {}, cuando se exige a lo sumo {}</translation>
    </message>
    <message>
        <source>{}. The nearest, with {}, has {} = {}, where at least {} is required</source>
        <translation>{}. La más cercana, con {}, tiene {} = {}, cuando se exige al menos {}</translation>
    </message>
    <message>
        <source>{}. The nearest, with {}, has {} = {}, where the target is {}</source>
        <translation>{}. La más cercana, con {}, tiene {} = {}, cuando la meta es {}</translation>
    </message>
    <message>
        <source>The search ran out of runs before it settled. Narrower ranges may give a better answer.</source>
        <translation>La búsqueda agotó sus simulaciones antes de converger. Unos intervalos más estrechos pueden dar una respuesta mejor.</translation>
    </message>
    <message>
        <source>untrusted optimum</source>
        <translation>óptimo no confiable</translation>
    </message>
    <message>
        <source>The accuracy check does not bear this answer out. {}</source>
        <translation>La verificación de precisión no confirma esta respuesta. {}</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>sin efecto</translation>
    </message>
    <message>
        <source>{} does not change {} here, so its value is no better than any other.</source>
        <translation>{} no cambia {} aquí, así que su valor no es mejor que cualquier otro.</translation>
    </message>
    <message>
        <source>with {} = {} it is {}</source>
        <translation>con {} = {} es {}</translation>
    </message>
    <message>
        <source>on a cliff</source>
        <translation>al borde de un salto</translation>
    </message>
    <message>
        <source>A step of 1% changes the outcome from {}: {}. A real machine needs a margin, so narrow the bounds or add a limit.</source>
        <translation>Un paso del 1% hace que el desenlace deje de ser {}: {}. Una máquina real necesita margen, así que estreche las cotas o añada un límite.</translation>
    </message>
    <message>
        <source>It could not be made: {}</source>
        <translation>No se pudo realizar: {}</translation>
    </message>
    <message>
        <source>Try {}.</source>
        <translation>Pruebe con {}.</translation>
    </message>
    <message>
        <source>Its {} of {} may be off by {}. {}</source>
        <translation>Su valor de {}, {}, puede tener un error de {}. {}</translation>
    </message>
    <message>
        <source>A second run has no {}. {}</source>
        <translation>Una segunda simulación no da {}. {}</translation>
    </message>
    <message>
        <source>no design was found of which 95% of the builds work. The nearest, with {}, has {}. Try tighter tolerances, or wider bounds</source>
        <translation>no se encontró ningún diseño del que funcione el 95% de los ejemplares. El más cercano, con {}, llega al {}. Pruebe con tolerancias más estrictas o cotas más amplias</translation>
    </message>
    <message>
        <source>result or parameter</source>
        <translation>resultado o parámetro</translation>
    </message>
    <message>
        <source>in the limit on {}: {}</source>
        <translation>en el límite de {}: {}</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>vary {} does not have two bounds. Allowed: {}</source>
        <translation>vary {} no tiene dos cotas. Se admite: {}</translation>
    </message>
    <message>
        <source>{}{} is not a limit. Allowed: &apos;RESULT&lt;=VALUE&apos; or &apos;RESULT&gt;=VALUE&apos;{}; each side may be a formula</source>
        <translation>{}{} no es un límite. Se admite: &apos;RESULTADO&lt;=VALOR&apos; o &apos;RESULTADO&gt;=VALOR&apos;{}; cada lado puede ser una fórmula</translation>
    </message>
    <message>
        <source>require </source>
        <translation>require </translation>
    </message>
    <message>
        <source>, in quotes for the shell</source>
        <translation>, entre comillas para el shell</translation>
    </message>
    <message>
        <source>{} has more than one comparison. Allowed: one in each limit, so give two limits</source>
        <translation>{} tiene más de una comparación. Se admite: una por límite, así que indique dos límites</translation>
    </message>
    <message>
        <source>target {} has no value. Allowed: RESULT=VALUE</source>
        <translation>la meta {} no tiene valor. Se admite: RESULTADO=VALOR</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>nothing is varied. Allowed: {}</source>
        <translation>no se varía nada. Se admite: {}</translation>
    </message>
    <message>
        <source>was refused: {}</source>
        <translation>se rechazó: {}</translation>
    </message>
    <message>
        <source>has no {}; its outcome is {}</source>
        <translation>no da {}; su desenlace es {}</translation>
    </message>
    <message>
        <source>has no value for {}</source>
        <translation>no tiene valor para {}</translation>
    </message>
    <message>
        <source>has the warning {}, and warnings are not allowed</source>
        <translation>tiene el aviso {}, y no se permiten avisos</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Second derivative</source>
        <translation>Segunda derivada</translation>
    </message>
    <message>
        <source>First slope</source>
        <translation>Pendiente inicial</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Decay rate</source>
        <translation>Tasa de decaimiento</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Valor inicial</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parábola</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Seno</translation>
    </message>
    <message>
        <source>Damped sine</source>
        <translation>Seno amortiguado</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponencial</translation>
    </message>
    <message numerus="yes">
        <source>the span has {} points. Allowed: at least {} for this curve, at different times</source>
        <comment>the span has {} point. Allowed: at least {} for this curve, at different times</comment>
        <translation>
            <numerusform>el intervalo tiene {} punto. Se admite: al menos {} para esta curva, en instantes distintos</numerusform>
            <numerusform>el intervalo tiene {} puntos. Se admite: al menos {} para esta curva, en instantes distintos</numerusform>
        </translation>
    </message>
    <message>
        <source>vary {} is neither a range nor a list. Allowed: {}</source>
        <translation>vary {} no es un intervalo ni una lista. Se admite: {}</translation>
    </message>
    <message>
        <source>vary {}</source>
        <translation>vary {}</translation>
    </message>
    <message>
        <source>there are no values. Allowed: at least one</source>
        <translation>no hay valores. Se admite: al menos uno</translation>
    </message>
    <message>
        <source>a logarithmic range cannot reach 0. Allowed: a start above 0</source>
        <translation>un intervalo logarítmico no puede llegar a 0. Se admite: un inicio mayor que 0</translation>
    </message>
    <message>
        <source>the range has too few whole numbers. Allowed: a count up to {}</source>
        <translation>el intervalo no tiene suficientes números enteros. Se admite: una cantidad de hasta {}</translation>
    </message>
    <message>
        <source>a panel varies {} parameters. Allowed: 1 or 2</source>
        <translation>un panel varía {} parámetros. Se admite: 1 o 2</translation>
    </message>
    <message>
        <source>a panel draws nothing. Allowed: one result, or one channel</source>
        <translation>un panel no traza nada. Se admite: un resultado o un canal</translation>
    </message>
    <message>
        <source>a panel draws both a result and a channel. Allowed: one result, or one channel</source>
        <translation>un panel traza a la vez un resultado y un canal. Se admite: un resultado o un canal</translation>
    </message>
    <message>
        <source>a panel draws {} for {} runs. Allowed: at most {} time histories</source>
        <translation>un panel traza {} para {} simulaciones. Se admite: a lo sumo {} series temporales</translation>
    </message>
    <message>
        <source>overlay = {} has no axis here. Allowed: on a map of a result over two parameters, a result with the unit of one of them; beside curves, a result with their unit</source>
        <translation>overlay = {} no tiene eje aquí. Se admite: en un mapa de un resultado sobre dos parámetros, un resultado con la unidad de uno de ellos; junto a curvas, un resultado con la unidad de estas</translation>
    </message>
    <message>
        <source>the study has {} panels. Allowed: up to {}</source>
        <translation>el estudio tiene {} paneles. Se admite: hasta {}</translation>
    </message>
    <message>
        <source>the study takes {} runs. Allowed: at most {}</source>
        <translation>el estudio requiere {} simulaciones. Se admite: a lo sumo {}</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>varying {} takes {} runs. Allowed: at most {}</source>
        <translation>variar {} requiere {} simulaciones. Se admite: a lo sumo {}</translation>
    </message>
    <message>
        <source>cannot write &apos;{}&apos;: {}</source>
        <translation>no se puede escribir &apos;{}&apos;: {}</translation>
    </message>
    <message>
        <source>cannot write to standard output: {}</source>
        <translation>no se puede escribir en la salida estándar: {}</translation>
    </message>
    <message>
        <source>the encoding {} is unknown. Allowed: a name such as UTF-8, Windows-1251 or Shift_JIS</source>
        <translation>no se reconoce la codificación {}. Se admite: un nombre como UTF-8, Windows-1251 o Shift_JIS</translation>
    </message>
    <message>
        <source>{}, line {}: {}</source>
        <translation>{}, línea {}: {}</translation>
    </message>
    <message>
        <source>{} is too large. Allowed: up to {} MB for {}</source>
        <translation>{} es demasiado grande. Se admite: hasta {} MB para {}</translation>
    </message>
    <message>
        <source>cannot read &apos;{}&apos;: {}</source>
        <translation>no se puede leer &apos;{}&apos;: {}</translation>
    </message>
    <message>
        <source>{} is not text in {}. Allowed: the encoding that it was saved in</source>
        <translation>{} no es texto en {}. Se admite: la codificación con la que se guardó</translation>
    </message>
    <message>
        <source>{} is not a text file. Allowed: text in UTF-8, UTF-16 or Windows-1252</source>
        <translation>{} no es un archivo de texto. Se admite: texto en UTF-8, UTF-16 o Windows-1252</translation>
    </message>
    <message>
        <source>{}, line {}: the clock starts again, so the table holds {} runs. Allowed: {}</source>
        <translation>{}, línea {}: el reloj vuelve a empezar, así que la tabla contiene {} series. Se admite: {}</translation>
    </message>
    <message>
        <source>--run N for one of them, or --run all to pool them</source>
        <translation>--run N para una de ellas, o --run all para reunirlas</translation>
    </message>
    <message>
        <source>one of them, or all, as the Run</source>
        <translation>una de ellas, o todas, en Serie</translation>
    </message>
    <message>
        <source>{} has no run {}. Allowed: 1 to {}, or all</source>
        <translation>{} no tiene la serie {}. Se admite: de 1 a {}, o all</translation>
    </message>
    <message>
        <source>In {}, {} may be a unit, but was not understood. The numbers are taken as {}{}.</source>
        <translation>En {}, {} podría ser una unidad, pero no se entendió. Los números se toman en {}{}.</translation>
    </message>
    <message>
        <source>; --unit {}=UNIT says otherwise</source>
        <translation>; --unit {}=UNIDAD indica otra</translation>
    </message>
    <message>
        <source>--rate HZ</source>
        <translation>--rate HZ</translation>
    </message>
    <message>
        <source>a rate</source>
        <translation>una frecuencia</translation>
    </message>
    <message>
        <source>{} has no time column for {}. Allowed: {}</source>
        <translation>{} no tiene columna de tiempo para {}. Se admite: {}</translation>
    </message>
    <message>
        <source>{} {}; or {}</source>
        <translation>{} {}; o {}</translation>
    </message>
    <message>
        <source>--time with one of</source>
        <translation>--time con una de estas:</translation>
    </message>
    <message>
        <source>one of</source>
        <translation>una de estas:</translation>
    </message>
    <message>
        <source>{}, {}</source>
        <translation>{}, {}</translation>
    </message>
    <message>
        <source>{}: {} has no plain numbers; a unit belongs in the header. Allowed: {}</source>
        <translation>{}: {} no tiene números sin unidad; la unidad va en el encabezado. Se admite: {}</translation>
    </message>
    <message>
        <source>{}, line {}: {} fits more than one column. Allowed: a whole header or a number: {}{}</source>
        <translation>{}, línea {}: {} corresponde a más de una columna. Se admite: un encabezado completo o un número: {}{}</translation>
    </message>
    <message>
        <source>; or --run N, or --run all</source>
        <translation>; o --run N, o --run all</translation>
    </message>
    <message>
        <source>it has no header</source>
        <translation>no tiene encabezado</translation>
    </message>
    <message>
        <source>{} has no column {}</source>
        <translation>{} no tiene la columna {}</translation>
    </message>
    <message>
        <source>{} has no column {} ({})</source>
        <translation>{} no tiene la columna {} ({})</translation>
    </message>
    <message>
        <source>{}; did you mean {}? Allowed, by name or number: {}</source>
        <translation>{}; ¿quiso decir {}? Se admite, por nombre o número: {}</translation>
    </message>
    <message>
        <source>{}. Allowed, by name or number: {}</source>
        <translation>{}. Se admite, por nombre o número: {}</translation>
    </message>
    <message>
        <source>{} belongs to another run than {}. Allowed: a column beside it</source>
        <translation>{} no pertenece a la misma serie que {}. Se admite: una columna a su lado</translation>
    </message>
    <message>
        <source>{}, line {}: the uncertainty is {}. Allowed: a number above 0</source>
        <translation>{}, línea {}: la incertidumbre es {}. Se admite: un número mayor que 0</translation>
    </message>
    <message>
        <source>{}, taken as {},</source>
        <translation>{}, que se toma en {},</translation>
    </message>
    <message numerus="yes">
        <source>{} against {}: {} rows used, {} skipped</source>
        <comment>{} against {}: {} row used, {} skipped</comment>
        <translation>
            <numerusform>{} frente a {}: {} fila usada, omitidas: {}</numerusform>
            <numerusform>{} frente a {}: {} filas usadas, omitidas: {}</numerusform>
        </translation>
    </message>
    <message>
        <source>the rate</source>
        <translation>la frecuencia</translation>
    </message>
    <message>
        <source>{} (the first is line {})</source>
        <translation>{} (la primera es la línea {})</translation>
    </message>
    <message>
        <source>{} (line {})</source>
        <translation>{} (línea {})</translation>
    </message>
    <message>
        <source>a data file</source>
        <translation>un archivo de datos</translation>
    </message>
    <message>
        <source>{} has no rows of numbers. Allowed: a table with a column of times and a column of values{}</source>
        <translation>{} no tiene filas de números. Se admite: una tabla con una columna de tiempos y otra de valores{}</translation>
    </message>
    <message>
        <source>; --delimiter and --decimal say how it is written</source>
        <translation>; --delimiter y --decimal indican cómo está escrita</translation>
    </message>
    <message>
        <source>Say which is the decimal mark{}</source>
        <translation>Indique cuál es el separador decimal{}</translation>
    </message>
    <message>
        <source>: --decimal . or --decimal ,</source>
        <translation>: --decimal . o --decimal ,</translation>
    </message>
    <message>
        <source>there are too many columns. Allowed: up to {}</source>
        <translation>hay demasiadas columnas. Se admite: hasta {}</translation>
    </message>
    <message>
        <source>line {} has {} names, but line {} has {} cells</source>
        <translation>la línea {} tiene {} nombres, pero la línea {} tiene {} celdas</translation>
    </message>
    <message>
        <source>{} may have a decimal mark or a thousands separator. {}</source>
        <translation>{} puede tener un separador decimal o uno de miles. {}</translation>
    </message>
    <message>
        <source>its commas seem to be both decimal marks and delimiters, so the numbers cannot be told apart. Save it with semicolons or tabs, or {} if they are whole numbers</source>
        <translation>sus comas parecen ser a la vez separadores decimales y delimitadores, así que no se pueden distinguir los números. Guarde la tabla con punto y coma o tabuladores, o {} si son números enteros</translation>
    </message>
    <message>
        <source>give --decimal .</source>
        <translation>indique --decimal .</translation>
    </message>
    <message>
        <source>choose the decimal point</source>
        <translation>elija el punto decimal</translation>
    </message>
    <message>
        <source>line {}: {} has a &apos;{}&apos;, but other numbers have the decimal mark &apos;{}&apos;. {}</source>
        <translation>línea {}: {} tiene &apos;{}&apos;, pero otros números tienen el separador decimal &apos;{}&apos;. {}</translation>
    </message>
    <message>
        <source>there are too many cells. Allowed: up to {}</source>
        <translation>hay demasiadas celdas. Se admite: hasta {}</translation>
    </message>
    <message>
        <source>the sheet {} was read, of {}{}</source>
        <translation>se leyó la hoja {}, de entre {}{}</translation>
    </message>
    <message>
        <source>; --sheet NAME chooses another</source>
        <translation>; --sheet NOMBRE elige otra</translation>
    </message>
    <message>
        <source>{} is not UTF-8, and was read as {}{}</source>
        <translation>{} no es UTF-8 y se leyó como {}{}</translation>
    </message>
    <message>
        <source>; --encoding NAME says otherwise</source>
        <translation>; --encoding NOMBRE indica otra codificación</translation>
    </message>
    <message>
        <source>{} is damaged ({}). Allowed: a workbook that a spreadsheet opens; save it again</source>
        <translation>{} está dañado ({}). Se admite: un libro que se abra en una hoja de cálculo; guárdelo de nuevo</translation>
    </message>
    <message>
        <source>an unpacked workbook</source>
        <translation>un libro descomprimido</translation>
    </message>
    <message>
        <source>{} is an old xls workbook, or one with a password. Allowed: xlsx, ods or text; open it in a spreadsheet, and save it as one of those</source>
        <translation>{} es un libro xls antiguo o tiene contraseña. Se admite: xlsx, ods o texto; ábralo en una hoja de cálculo y guárdelo en uno de esos formatos</translation>
    </message>
    <message>
        <source>{} is a video. Allowed: a table; follow the motion in a program such as Tracker, and export its table</source>
        <translation>{} es un video. Se admite: una tabla; siga el movimiento con un programa como Tracker y exporte su tabla</translation>
    </message>
    <message>
        <source>{} has no sheet {}, since it is text. Allowed: a sheet of an xlsx or ods workbook</source>
        <translation>{} no tiene la hoja {}, pues es texto. Se admite: una hoja de un libro xlsx u ods</translation>
    </message>
    <message>
        <source>{} is a zip archive, but no workbook. Allowed: xlsx, ods or text; unpack it, or export the table as CSV</source>
        <translation>{} es un archivo zip, pero no un libro. Se admite: xlsx, ods o texto; descomprímalo o exporte la tabla como CSV</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>hoja</translation>
    </message>
    <message>
        <source>{}. Or match it to a channel of that kind: {}</source>
        <translation>{}. O asóciela a un canal de esa magnitud: {}</translation>
    </message>
    <message>
        <source>the unit of column {}: {}{}</source>
        <translation>la unidad de la columna {}: {}{}</translation>
    </message>
    <message>
        <source>, with --unit {}=UNIT</source>
        <translation>, con --unit {}=UNIDAD</translation>
    </message>
    <message>
        <source>the data for {}: {}</source>
        <translation>los datos de {}: {}</translation>
    </message>
    <message>
        <source>it has {} times and {} values. Allowed: equally many, and at least one</source>
        <translation>hay {} tiempos y {} valores. Se admite: la misma cantidad, y al menos uno</translation>
    </message>
    <message>
        <source>scale = {}. Allowed: a number other than 0</source>
        <translation>scale = {}. Se admite: un número distinto de 0</translation>
    </message>
    <message>
        <source>a number is too large. Allowed: up to 1e100</source>
        <translation>un número es demasiado grande. Se admite: hasta 1e100</translation>
    </message>
    <message>
        <source>its times fall. Allowed: times in rising order</source>
        <translation>sus tiempos decrecen. Se admite: tiempos en orden creciente</translation>
    </message>
    <message>
        <source>sigma = {}. Allowed: a number above 0</source>
        <translation>sigma = {}. Se admite: un número mayor que 0</translation>
    </message>
    <message>
        <source>an uncertainty is missing or not positive. Allowed: one above 0 for each value</source>
        <translation>una incertidumbre falta o no es positiva. Se admite: una mayor que 0 para cada valor</translation>
    </message>
    <message>
        <source>the window is from {} s to {} s. Allowed: a start before its end</source>
        <translation>la ventana va de {} s a {} s. Se admite: un inicio anterior a su final</translation>
    </message>
    <message>
        <source>{} = {}. Allowed: &apos;,&apos;, &apos;;&apos;, &apos;|&apos;, &apos;:&apos;, tab or space</source>
        <translation>{} = {}. Se admite: &apos;,&apos;, &apos;;&apos;, &apos;|&apos;, &apos;:&apos;, tab o space</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Delimitador</translation>
    </message>
    <message>
        <source>{} = {}. Allowed: &apos;.&apos; or &apos;,&apos;</source>
        <translation>{} = {}. Se admite: &apos;.&apos; o &apos;,&apos;</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Separador decimal</translation>
    </message>
    <message>
        <source>the trials have {} settings and {} results, in {} rows. Allowed: at least one of each, and up to {} rows</source>
        <translation>los ensayos tienen {} parámetros y {} resultados, en {} filas. Se admite: al menos uno de cada, y hasta {} filas</translation>
    </message>
    <message>
        <source>the trials have {} twice, or not in every row. Allowed: one value in each of the {}</source>
        <translation>los ensayos tienen {} dos veces, o no en todas las filas. Se admite: un valor en cada una de las {}</translation>
    </message>
    <message>
        <source>measured result</source>
        <translation>resultado medido</translation>
    </message>
    <message>
        <source>{} stands under another header than the rest. Allowed: columns side by side</source>
        <translation>{} está bajo un encabezado distinto del resto. Se admite: columnas contiguas</translation>
    </message>
    <message numerus="yes">
        <source>{} trials</source>
        <comment>{} trial</comment>
        <translation>
            <numerusform>{} ensayo</numerusform>
            <numerusform>{} ensayos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} lines skipped ({})</source>
        <comment>{} line skipped ({})</comment>
        <translation>
            <numerusform>{} línea omitida ({})</numerusform>
            <numerusform>{} líneas omitidas ({})</numerusform>
        </translation>
    </message>
    <message>
        <source>{} taken as {}</source>
        <translation>{} se toma en {}</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>it is not there any more</source>
        <translation>ya no está</translation>
    </message>
    <message>
        <source>{} is empty. Allowed: a value, since it cannot be left out</source>
        <translation>{} está en blanco. Se admite: un valor, pues no se puede omitir</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>Entre extremos</translation>
    </message>
    <message>
        <source>it lies across the ground, or is fixed on it. Move it clear first</source>
        <translation>atraviesa el suelo o tiene un punto fijo en él. Sepárelo primero</translation>
    </message>
    <message>
        <source>there is no run to export</source>
        <translation>no hay ninguna simulación que exportar</translation>
    </message>
    <message>
        <source>there is no run to show</source>
        <translation>no hay ninguna simulación que mostrar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>a start at {} leaves nothing to draw. Allowed: a time before {}</source>
        <translation>empezar en {} no deja nada que dibujar. Se admite: un instante anterior a {}</translation>
    </message>
    <message>
        <source>no channel is chosen. Allowed: one or more</source>
        <translation>no se ha elegido ningún canal. Se admite: uno o más</translation>
    </message>
    <message>
        <source>size = {}. Allowed: WIDTHxHEIGHT, such as 1280x720, each from {} to {} pixels</source>
        <translation>size = {}. Se admite: ANCHOxALTO, como 1280x720, cada uno de {} a {} píxeles</translation>
    </message>
    <message>
        <source>the file name {} does not tell a format that can be written. Allowed: a name that ends in .{}</source>
        <translation>el nombre de archivo {} no indica un formato que se pueda escribir. Se admite: un nombre que termine en .{}</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of {}x{} pixels</source>
        <translation>no hay suficiente memoria para una imagen de {}x{} píxeles</translation>
    </message>
    <message>
        <source>the picture could not be encoded as PNG</source>
        <translation>no se pudo codificar la imagen como PNG</translation>
    </message>
    <message>
        <source>ffmpeg could not write the movie: {}</source>
        <translation>ffmpeg no pudo escribir el video: {}</translation>
    </message>
    <message>
        <source>speed = {}. Allowed: a number above 0</source>
        <translation>velocidad = {}. Se admite: un número mayor que 0</translation>
    </message>
    <message>
        <source>fps = {}. Allowed: a whole number from 1 to {}</source>
        <translation>fps = {}. Se admite: un número entero de 1 a {}</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>at this speed and {} = {}, the run&apos;s {} take too many frames. Allowed: at most {}; use a higher speed, a lower {} or a shorter duration</source>
        <translation>a esta velocidad y con {} = {}, una simulación de {} requiere demasiados fotogramas. Se admite: a lo sumo {}; aumente la velocidad, reduzca {} o acorte la duración</translation>
    </message>
    <message>
        <source>movies need the ffmpeg program; install it with &apos;sudo apt install ffmpeg&apos;. Without it, a file name that ends in .png gives the frames as pictures</source>
        <translation>los videos necesitan el programa ffmpeg; instálelo con &apos;sudo apt install ffmpeg&apos;. Sin él, un nombre de archivo terminado en .png da los fotogramas como imágenes</translation>
    </message>
    <message>
        <source>This lesson</source>
        <translation>Esta lección</translation>
    </message>
    <message>
        <source>{} is taken. Allowed: another name</source>
        <translation>{} ya está en uso. Se admite: otro nombre</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Instante</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Slider from</source>
        <translation>Deslizador desde</translation>
    </message>
    <message>
        <source>Slider to</source>
        <translation>Deslizador hasta</translation>
    </message>
    <message>
        <source>The cursor&apos;s time</source>
        <translation>El tiempo del cursor</translation>
    </message>
    <message>
        <source>Spectrum of {}</source>
        <translation>Espectro de {}</translation>
    </message>
    <message>
        <source>{} against {}</source>
        <translation>{} frente a {}</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Tension colors</source>
        <translation>Colores de tensión</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Teoría</translation>
    </message>
    <message numerus="yes">
        <source>, at {} points</source>
        <comment>, at {} point</comment>
        <translation>
            <numerusform>, en {} punto</numerusform>
            <numerusform>, en {} puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Estimates from {} points, with standard errors</source>
        <comment>Estimates from {} point</comment>
        <translation>
            <numerusform>Estimaciones a partir de {} punto</numerusform>
            <numerusform>Estimaciones a partir de {} puntos, con errores estándar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>χ² is {}, with {} degrees of freedom</source>
        <comment>χ² is {}, with {} degree of freedom</comment>
        <translation>
            <numerusform>χ² es {}, con {} grado de libertad</numerusform>
            <numerusform>χ² es {}, con {} grados de libertad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{}, fitted to {} points</source>
        <comment>{}, fitted to {} point</comment>
        <translation>
            <numerusform>{}, ajuste a {} punto</numerusform>
            <numerusform>{}, ajuste a {} puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} points.</source>
        <comment>{} point.</comment>
        <translation>
            <numerusform>{} punto.</numerusform>
            <numerusform>{} puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no clock. Choose a time column, or type the rate of the rows</source>
        <translation>No hay reloj. Elija una columna de tiempo o escriba la frecuencia de las filas</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incertidumbre</translation>
    </message>
    <message>
        <source>No row lies in the time window. The times run from {} to {}</source>
        <translation>Ninguna fila cae en la ventana de tiempo. Los tiempos van de {} a {}</translation>
    </message>
    <message>
        <source>Reading was canceled. Choose the delimiter or the decimal mark to read again</source>
        <translation>Se canceló la lectura. Elija el delimitador o el separador decimal para leer de nuevo</translation>
    </message>
    <message numerus="yes">
        <source>{} in {} columns</source>
        <comment>{} in {} column</comment>
        <translation>
            <numerusform>{} en {} columna</numerusform>
            <numerusform>{} en {} columnas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} rows</source>
        <comment>{} row</comment>
        <translation>
            <numerusform>{} fila</numerusform>
            <numerusform>{} filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} runs, one below another</source>
        <comment>{} run</comment>
        <translation>
            <numerusform>{} serie</numerusform>
            <numerusform>{} series, una debajo de otra</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} other lines skipped</source>
        <comment>{} other line skipped</comment>
        <translation>
            <numerusform>{} línea más omitida</numerusform>
            <numerusform>{} líneas más omitidas</numerusform>
        </translation>
    </message>
    <message>
        <source>the printer cannot be reached</source>
        <translation>no se puede acceder a la impresora</translation>
    </message>
    <message numerus="yes">
        <source>{} builds. Click a bar to play one.</source>
        <comment>{} build. Click the bar to play it.</comment>
        <translation>
            <numerusform>{} ejemplar. Haga clic en la barra para reproducirlo.</numerusform>
            <numerusform>{} ejemplares. Haga clic en una barra para reproducir uno.</numerusform>
        </translation>
    </message>
    <message>
        <source>no parameter is to be chosen. Allowed: one or more</source>
        <translation>no hay ningún parámetro que elegir. Se admite: uno o más</translation>
    </message>
    <message numerus="yes">
        <source>{} runs</source>
        <comment>{} run</comment>
        <translation>
            <numerusform>{} simulación</numerusform>
            <numerusform>{} simulaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>{} is held twice. Allowed: each parameter once</source>
        <translation>{} se mantiene dos veces. Se admite: cada parámetro una vez</translation>
    </message>
    <message>
        <source>the study takes {} runs. Allowed: at most {} in the window, and {} from the command line</source>
        <translation>el estudio requiere {} simulaciones. Se admite: a lo sumo {} en la ventana, y {} desde la línea de comandos</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>Rapidez máxima</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} de {}</translation>
    </message>
    <message>
        <source>{} from {}</source>
        <translation>{} desde {}</translation>
    </message>
    <message>
        <source>{} at {}</source>
        <translation>{} en {}</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
</context>
<context>
    <name>file: A bounce that turns into a swing</name>
    <message>
        <source>A bounce that turns into a swing</source>
        <translation>Un rebote que se convierte en balanceo</translation>
    </message>
    <message>
        <source>You pull the square down by 10 cm and let go, but your hand is 1 cm to one side. How far does it ever get to the side?</source>
        <translation>Usted baja el cuadrado 10 cm y lo suelta, pero su mano está 1 cm hacia un lado. ¿Hasta dónde llega a desplazarse de lado?</translation>
    </message>
</context>
<context>
    <name>file: A push gives opposed wheels angular momentum (Figure 6)</name>
    <message>
        <source>A push gives opposed wheels angular momentum (Figure 6)</source>
        <translation>Un empuje da momento angular a ruedas opuestas (figura 6)</translation>
    </message>
    <message>
        <source>Two opposed wheels</source>
        <translation>Dos ruedas opuestas</translation>
    </message>
</context>
<context>
    <name>file: A straighter start</name>
    <message>
        <source>A straighter start</source>
        <translation>Un inicio más recto</translation>
    </message>
</context>
<context>
    <name>file: A tower with no angular momentum</name>
    <message>
        <source>A tower with no angular momentum</source>
        <translation>Una torre sin momento angular</translation>
    </message>
    <message>
        <source>Two equal wheels spin in opposite senses, so their angular momenta add up to zero. Does the tower fall when it is pushed?</source>
        <translation>Dos ruedas iguales giran en sentidos opuestos, así que sus momentos angulares suman cero. ¿Cae la torre al empujarla?</translation>
    </message>
</context>
<context>
    <name>file: A trebuchet for a 1 m cube</name>
    <message>
        <source>A trebuchet for a 1 m cube</source>
        <translation>Un trabuquete para un cubo de 1 m</translation>
    </message>
    <message>
        <source>A 3 kg counterweight throws a tennis ball. Study &gt; Scatter shows how 1,000 builds of it would do.</source>
        <translation>Un contrapeso de 3 kg lanza una pelota de tenis. Estudio &gt; Dispersión muestra cómo rendirían 1000 ejemplares.</translation>
    </message>
    <message>
        <source>Density of the wood</source>
        <translation>Densidad de la madera</translation>
    </message>
    <message>
        <source>Arm thickness</source>
        <translation>Grosor del brazo</translation>
    </message>
    <message>
        <source>Arm depth</source>
        <translation>Canto del brazo</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
</context>
<context>
    <name>file: A trebuchet on the Moon</name>
    <message>
        <source>A trebuchet on the Moon</source>
        <translation>Un trabuquete en la Luna</translation>
    </message>
    <message>
        <source>On Earth, without air, this machine throws a golf ball 74 m. How far does it throw on the Moon, where gravity is a sixth as strong?</source>
        <translation>En la Tierra, sin aire, esta máquina lanza una pelota de golf a 74 m. ¿A qué distancia la lanza en la Luna, donde la gravedad es la sexta parte?</translation>
    </message>
</context>
<context>
    <name>file: A trebuchet with a pine arm</name>
    <message>
        <source>A trebuchet with a pine arm</source>
        <translation>Un trabuquete con brazo de pino</translation>
    </message>
    <message>
        <source>The arm&apos;s mass and inertia follow its length, and so do the rail and the sling.</source>
        <translation>La masa y la inercia del brazo dependen de su longitud, igual que el riel y la honda.</translation>
    </message>
    <message>
        <source>Density of the wood</source>
        <translation>Densidad de la madera</translation>
    </message>
    <message>
        <source>Arm thickness</source>
        <translation>Grosor del brazo</translation>
    </message>
    <message>
        <source>Arm depth</source>
        <translation>Canto del brazo</translation>
    </message>
    <message>
        <source>Peak bending stress</source>
        <translation>Esfuerzo máx. de flexión</translation>
    </message>
</context>
<context>
    <name>file: Atwood&apos;s machine</name>
    <message>
        <source>Atwood&apos;s machine</source>
        <translation>Máquina de Atwood</translation>
    </message>
    <message>
        <source>Two nearly equal masses dilute gravity until a stopwatch can measure it.</source>
        <translation>Dos masas casi iguales diluyen la gravedad hasta que un cronómetro puede medirla.</translation>
    </message>
    <message>
        <source>Left mass</source>
        <translation>Masa izquierda</translation>
    </message>
    <message>
        <source>Right mass</source>
        <translation>Masa derecha</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>left_pulley</source>
        <translation>polea izquierda</translation>
    </message>
    <message>
        <source>right_pulley</source>
        <translation>polea derecha</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>cord</source>
        <translation>cuerda</translation>
    </message>
    <message>
        <source>fallen</source>
        <translation>caída</translation>
    </message>
    <message>
        <source>Time to fall</source>
        <translation>Tiempo de caída</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tensión</translation>
    </message>
</context>
<context>
    <name>file: Bouncing ball</name>
    <message>
        <source>Bouncing ball</source>
        <translation>Pelota que rebota</translation>
    </message>
    <message>
        <source>Each bounce keeps the same share of the height, yet the endless bounces are over in a few seconds.</source>
        <translation>Cada rebote conserva la misma fracción de la altura y, sin embargo, los infinitos rebotes terminan en pocos segundos.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitución</translation>
    </message>
    <message>
        <source>Toss, sideways</source>
        <translation>Velocidad lateral</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bola</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>contacto</translation>
    </message>
    <message>
        <source>bounce</source>
        <translation>rebote</translation>
    </message>
    <message>
        <source>First rebound</source>
        <translation>Primer rebote</translation>
    </message>
    <message>
        <source>At rest by, in theory</source>
        <translation>Tiempo teórico hasta el reposo</translation>
    </message>
</context>
<context>
    <name>file: Box on an incline</name>
    <message>
        <source>Box on an incline</source>
        <translation>Caja en un plano inclinado</translation>
    </message>
    <message>
        <source>Steepen the slope until the box lets go: that angle has the static friction as its tangent.</source>
        <translation>Aumente la pendiente hasta que la caja resbale: la tangente de ese ángulo es el coeficiente de fricción estática.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Sliding friction</source>
        <translation>Fricción cinética</translation>
    </message>
    <message>
        <source>Static friction, beyond that</source>
        <translation>Fricción estática adicional</translation>
    </message>
    <message>
        <source>Push, downhill</source>
        <translation>Empujón cuesta abajo</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>base</translation>
    </message>
    <message>
        <source>top</source>
        <translation>cima</translation>
    </message>
    <message>
        <source>heel</source>
        <translation>talón</translation>
    </message>
    <message>
        <source>toe</source>
        <translation>puntera</translation>
    </message>
    <message>
        <source>over_toe</source>
        <translation>sobre la puntera</translation>
    </message>
    <message>
        <source>over_heel</source>
        <translation>sobre el talón</translation>
    </message>
    <message>
        <source>ramp</source>
        <translation>rampa</translation>
    </message>
    <message>
        <source>box</source>
        <translation>caja</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>contacto</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>Time to the bottom</source>
        <translation>Tiempo de bajada</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>Rapidez final</translation>
    </message>
    <message>
        <source>Steepest slope that holds it</source>
        <translation>Pendiente máx. sin resbalar</translation>
    </message>
</context>
<context>
    <name>file: Cart and pole</name>
    <message>
        <source>Cart and pole</source>
        <translation>Carro y péndulo invertido</translation>
    </message>
    <message>
        <source>A force that follows the lean keeps the pole up. Weaken it until the pole falls, or grab the tip.</source>
        <translation>Una fuerza que sigue la inclinación mantiene el poste en pie. Debilítela hasta que el poste caiga, o agarre la punta.</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Force for lean</source>
        <translation>Fuerza por inclinación</translation>
    </message>
    <message>
        <source>Force for its rate</source>
        <translation>Fuerza por giro</translation>
    </message>
    <message>
        <source>Force for place</source>
        <translation>Fuerza por posición</translation>
    </message>
    <message>
        <source>Force for speed</source>
        <translation>Fuerza por rapidez</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>cart</source>
        <translation>carro</translation>
    </message>
    <message>
        <source>tip</source>
        <translation>punta</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>poste</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>riel</translation>
    </message>
    <message>
        <source>drive</source>
        <translation>tracción</translation>
    </message>
    <message>
        <source>fallen</source>
        <translation>caída</translation>
    </message>
    <message>
        <source>Force on the cart</source>
        <translation>Fuerza sobre el carro</translation>
    </message>
    <message>
        <source>Farthest from the middle</source>
        <translation>Distancia máx. al centro</translation>
    </message>
    <message>
        <source>Final lean</source>
        <translation>Inclinación final</translation>
    </message>
</context>
<context>
    <name>file: Coupled pendulums</name>
    <message>
        <source>Coupled pendulums</source>
        <translation>Péndulos acoplados</translation>
    </message>
    <message>
        <source>The swing passes from one to the other and back. A stiffer spring quickens the exchange.</source>
        <translation>La oscilación pasa de uno a otro y vuelve. Un resorte más rígido acelera el intercambio.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Left swing</source>
        <translation>Ángulo izquierdo</translation>
    </message>
    <message>
        <source>Right swing</source>
        <translation>Ángulo derecho</translation>
    </message>
    <message>
        <source>left_pivot</source>
        <translation>pivote izquierdo</translation>
    </message>
    <message>
        <source>right_pivot</source>
        <translation>pivote derecho</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>left_rod</source>
        <translation>varilla izquierda</translation>
    </message>
    <message>
        <source>right_rod</source>
        <translation>varilla derecha</translation>
    </message>
    <message>
        <source>coil</source>
        <translation>resorte</translation>
    </message>
    <message>
        <source>There and back, in theory</source>
        <translation>Ida y vuelta, en teoría</translation>
    </message>
</context>
<context>
    <name>file: Double pendulum</name>
    <message>
        <source>Double pendulum</source>
        <translation>Péndulo doble</translation>
    </message>
    <message>
        <source>Pin a run, change a start angle by a hair, and watch the two part ways.</source>
        <translation>Fije una simulación, cambie mínimamente un ángulo inicial y vea cómo ambas se separan.</translation>
    </message>
    <message>
        <source>Upper swing</source>
        <translation>Ángulo superior</translation>
    </message>
    <message>
        <source>Lower swing</source>
        <translation>Ángulo inferior</translation>
    </message>
    <message>
        <source>Upper length</source>
        <translation>Longitud superior</translation>
    </message>
    <message>
        <source>Lower length</source>
        <translation>Longitud inferior</translation>
    </message>
    <message>
        <source>Lower mass</source>
        <translation>Masa inferior</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguamiento</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>pivote</translation>
    </message>
    <message>
        <source>elbow</source>
        <translation>codo</translation>
    </message>
    <message>
        <source>tip</source>
        <translation>punta</translation>
    </message>
    <message>
        <source>upper</source>
        <translation>superior</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>inferior</translation>
    </message>
    <message>
        <source>shoulder</source>
        <translation>hombro</translation>
    </message>
    <message>
        <source>joint</source>
        <translation>articulación</translation>
    </message>
    <message>
        <source>Greatest speed of the tip</source>
        <translation>Rapidez máx. de la punta</translation>
    </message>
</context>
<context>
    <name>file: Energy changes only by the push&apos;s work (Figure 2)</name>
    <message>
        <source>Energy changes only by the push&apos;s work (Figure 2)</source>
        <translation>La energía solo cambia por el trabajo del empuje (figura 2)</translation>
    </message>
    <message>
        <source>Two wheels</source>
        <translation>Dos ruedas</translation>
    </message>
    <message>
        <source>Three wheels</source>
        <translation>Tres ruedas</translation>
    </message>
    <message>
        <source>Two wheels, less the work</source>
        <translation>Dos ruedas, menos el trabajo</translation>
    </message>
    <message>
        <source>Three wheels, less the work</source>
        <translation>Tres ruedas, menos el trabajo</translation>
    </message>
</context>
<context>
    <name>file: Faster and wider steadies three wheels (Figure 4)</name>
    <message>
        <source>Faster and wider steadies three wheels (Figure 4)</source>
        <translation>Más rapidez y más radio estabilizan tres ruedas (figura 4)</translation>
    </message>
    <message>
        <source>Alike, by spin rate; the stiffness grows with it</source>
        <translation>Iguales, según la rapidez de giro; la rigidez crece con ella</translation>
    </message>
    <message>
        <source>Alternating, by spin rate; the stiffness grows with it</source>
        <translation>Alternas, según la rapidez de giro; la rigidez crece con ella</translation>
    </message>
    <message>
        <source>Alike, by radius</source>
        <translation>Iguales, según el radio</translation>
    </message>
    <message>
        <source>Alternating, by radius</source>
        <translation>Alternas, según el radio</translation>
    </message>
</context>
<context>
    <name>file: Faster and wider steadies two wheels (Figure 3)</name>
    <message>
        <source>Faster and wider steadies two wheels (Figure 3)</source>
        <translation>Más rapidez y más radio estabilizan dos ruedas (figura 3)</translation>
    </message>
    <message>
        <source>Alike, by spin rate; the stiffness grows with it</source>
        <translation>Iguales, según la rapidez de giro; la rigidez crece con ella</translation>
    </message>
    <message>
        <source>Alternating, by spin rate; the stiffness grows with it</source>
        <translation>Alternas, según la rapidez de giro; la rigidez crece con ella</translation>
    </message>
    <message>
        <source>Alike, by radius</source>
        <translation>Iguales, según el radio</translation>
    </message>
    <message>
        <source>Alternating, by radius</source>
        <translation>Alternas, según el radio</translation>
    </message>
</context>
<context>
    <name>file: Fixed trebuchet</name>
    <message>
        <source>Fixed trebuchet</source>
        <translation>Trabuquete fijo</translation>
    </message>
    <message>
        <source>A counterweight fixed to the arm keeps much of the energy, and swings on after the throw.</source>
        <translation>Un contrapeso fijo al brazo se queda con gran parte de la energía y sigue oscilando tras el lanzamiento.</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Contrapeso</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Proyectil</translation>
    </message>
    <message>
        <source>Arm, from end to end</source>
        <translation>Brazo, entre extremos</translation>
    </message>
    <message>
        <source>Short end</source>
        <translation>Lado corto</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Honda</translation>
    </message>
    <message>
        <source>Cocked angle</source>
        <translation>Ángulo de armado</translation>
    </message>
    <message>
        <source>Hook angle</source>
        <translation>Ángulo del gancho</translation>
    </message>
    <message>
        <source>Inertia of the arm</source>
        <translation>Inercia del brazo</translation>
    </message>
    <message>
        <source>back</source>
        <translation>atrás</translation>
    </message>
    <message>
        <source>front</source>
        <translation>frente</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>eje</translation>
    </message>
    <message>
        <source>tip</source>
        <translation>punta</translation>
    </message>
    <message>
        <source>butt</source>
        <translation>extremo corto</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>piedra</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>arm</source>
        <translation>brazo</translation>
    </message>
    <message>
        <source>sling</source>
        <translation>honda</translation>
    </message>
    <message>
        <source>trough</source>
        <translation>canaleta</translation>
    </message>
    <message>
        <source>release</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>aterrizaje</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Release speed</source>
        <translation>Rapidez de salida</translation>
    </message>
    <message>
        <source>Release angle</source>
        <translation>Ángulo de salida</translation>
    </message>
    <message>
        <source>Drop of the counterweight</source>
        <translation>Caída del contrapeso</translation>
    </message>
    <message>
        <source>Efficiency, in percent</source>
        <translation>Eficiencia, en porcentaje</translation>
    </message>
</context>
<context>
    <name>file: Four-bar linkage</name>
    <message>
        <source>Four-bar linkage</source>
        <translation>Mecanismo de cuatro barras</translation>
    </message>
    <message>
        <source>The point on the coupler draws a curve of its own. Lengthen the crank until the motor jams.</source>
        <translation>El punto del acoplador traza su propia curva. Alargue la manivela hasta que el motor se atasque.</translation>
    </message>
    <message>
        <source>Crank</source>
        <translation>Manivela</translation>
    </message>
    <message>
        <source>Coupler</source>
        <translation>Acoplador</translation>
    </message>
    <message>
        <source>Rocker</source>
        <translation>Balancín</translation>
    </message>
    <message>
        <source>Height of the pen</source>
        <translation>Altura del lápiz</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Rapidez del motor</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>eje</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>pivote</translation>
    </message>
    <message>
        <source>elbow</source>
        <translation>codo</translation>
    </message>
    <message>
        <source>wrist</source>
        <translation>muñeca</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>lápiz</translation>
    </message>
    <message>
        <source>crank</source>
        <translation>manivela</translation>
    </message>
    <message>
        <source>coupler</source>
        <translation>acoplador</translation>
    </message>
    <message>
        <source>rocker</source>
        <translation>balancín</translation>
    </message>
    <message>
        <source>motor</source>
        <translation>motor</translation>
    </message>
    <message>
        <source>Sweep of the rocker</source>
        <translation>Recorrido del balancín</translation>
    </message>
    <message>
        <source>Greatest torque</source>
        <translation>Torque máximo</translation>
    </message>
    <message>
        <source>Rocker, farthest back</source>
        <translation>Balancín, extremo trasero</translation>
    </message>
    <message>
        <source>Rocker, farthest forward</source>
        <translation>Balancín, extremo delantero</translation>
    </message>
</context>
<context>
    <name>file: Hinged trebuchet</name>
    <message>
        <source>Hinged trebuchet</source>
        <translation>Trabuquete articulado</translation>
    </message>
    <message>
        <source>The hanging counterweight falls almost straight, and nearly stops as the sling lets go.</source>
        <translation>El contrapeso colgante cae casi en línea recta y casi se detiene al soltarse la honda.</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Contrapeso</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Proyectil</translation>
    </message>
    <message>
        <source>Arm, from end to end</source>
        <translation>Brazo, entre extremos</translation>
    </message>
    <message>
        <source>Short end</source>
        <translation>Lado corto</translation>
    </message>
    <message>
        <source>Hanger</source>
        <translation>Tirante</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Honda</translation>
    </message>
    <message>
        <source>Cocked angle</source>
        <translation>Ángulo de armado</translation>
    </message>
    <message>
        <source>Hook angle</source>
        <translation>Ángulo del gancho</translation>
    </message>
    <message>
        <source>Inertia of the arm</source>
        <translation>Inercia del brazo</translation>
    </message>
    <message>
        <source>back</source>
        <translation>atrás</translation>
    </message>
    <message>
        <source>front</source>
        <translation>frente</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>eje</translation>
    </message>
    <message>
        <source>tip</source>
        <translation>punta</translation>
    </message>
    <message>
        <source>butt</source>
        <translation>extremo corto</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>contrapeso</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>piedra</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>arm</source>
        <translation>brazo</translation>
    </message>
    <message>
        <source>hanger</source>
        <translation>tirante</translation>
    </message>
    <message>
        <source>sling</source>
        <translation>honda</translation>
    </message>
    <message>
        <source>trough</source>
        <translation>canaleta</translation>
    </message>
    <message>
        <source>release</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>aterrizaje</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Release speed</source>
        <translation>Rapidez de salida</translation>
    </message>
    <message>
        <source>Release angle</source>
        <translation>Ángulo de salida</translation>
    </message>
    <message>
        <source>Drop of the counterweight</source>
        <translation>Caída del contrapeso</translation>
    </message>
    <message>
        <source>Efficiency, in percent</source>
        <translation>Eficiencia, en porcentaje</translation>
    </message>
</context>
<context>
    <name>file: How long a slinky&apos;s bottom waits</name>
    <message>
        <source>How long a slinky&apos;s bottom waits</source>
        <translation>Cuánto espera el extremo inferior de un slinky</translation>
    </message>
    <message>
        <source>Two springs are equally stiff, but this one has four times the mass of A. Both are let go. How much longer does its bottom hang in midair?</source>
        <translation>Dos resortes son igual de rígidos, pero este tiene cuatro veces la masa de A. Se sueltan ambos. ¿Cuánto tiempo más queda suspendido en el aire su extremo inferior?</translation>
    </message>
</context>
<context>
    <name>file: How long the bottom waits</name>
    <message>
        <source>How long the bottom waits</source>
        <translation>Cuánto espera el extremo inferior</translation>
    </message>
</context>
<context>
    <name>file: How low the top sinks</name>
    <message>
        <source>How low the top sinks</source>
        <translation>Cuánto baja la cima</translation>
    </message>
</context>
<context>
    <name>file: Kapitza&apos;s pendulum</name>
    <message>
        <source>Kapitza&apos;s pendulum</source>
        <translation>Péndulo de Kapitza</translation>
    </message>
    <message>
        <source>Shaken fast enough, a pendulum stands on its head. Slow the shake until it falls.</source>
        <translation>Si vibra lo bastante rápido, un péndulo se sostiene invertido. Haga más lenta la vibración hasta que caiga.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>pivote</translation>
    </message>
    <message>
        <source>bob</source>
        <translation>masa</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>varilla</translation>
    </message>
    <message>
        <source>Tilt from upright</source>
        <translation>Inclinación desde la vertical</translation>
    </message>
    <message>
        <source>Greatest tilt</source>
        <translation>Inclinación máx.</translation>
    </message>
    <message>
        <source>Least frequency, in theory</source>
        <translation>Frecuencia mín., en teoría</translation>
    </message>
</context>
<context>
    <name>file: Newton&apos;s cradle</name>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Péndulo de Newton</translation>
    </message>
    <message>
        <source>As many balls leave as arrive. With a little loss, all five end up swinging together.</source>
        <translation>Salen tantas bolas como llegan. Con una pequeña pérdida, las cinco terminan oscilando juntas.</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Ángulo inicial</translation>
    </message>
    <message>
        <source>Balls lifted</source>
        <translation>Bolas levantadas</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitución</translation>
    </message>
    <message>
        <source>hook1</source>
        <translation>gancho1</translation>
    </message>
    <message>
        <source>hook2</source>
        <translation>gancho2</translation>
    </message>
    <message>
        <source>hook3</source>
        <translation>gancho3</translation>
    </message>
    <message>
        <source>hook4</source>
        <translation>gancho4</translation>
    </message>
    <message>
        <source>hook5</source>
        <translation>gancho5</translation>
    </message>
    <message>
        <source>center1</source>
        <translation>centro1</translation>
    </message>
    <message>
        <source>center2</source>
        <translation>centro2</translation>
    </message>
    <message>
        <source>center3</source>
        <translation>centro3</translation>
    </message>
    <message>
        <source>center4</source>
        <translation>centro4</translation>
    </message>
    <message>
        <source>center5</source>
        <translation>centro5</translation>
    </message>
    <message>
        <source>wire1</source>
        <translation>hilo1</translation>
    </message>
    <message>
        <source>ball1</source>
        <translation>bola1</translation>
    </message>
    <message>
        <source>wire2</source>
        <translation>hilo2</translation>
    </message>
    <message>
        <source>ball2</source>
        <translation>bola2</translation>
    </message>
    <message>
        <source>wire3</source>
        <translation>hilo3</translation>
    </message>
    <message>
        <source>ball3</source>
        <translation>bola3</translation>
    </message>
    <message>
        <source>wire4</source>
        <translation>hilo4</translation>
    </message>
    <message>
        <source>ball4</source>
        <translation>bola4</translation>
    </message>
    <message>
        <source>wire5</source>
        <translation>hilo5</translation>
    </message>
    <message>
        <source>ball5</source>
        <translation>bola5</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>contacto</translation>
    </message>
    <message>
        <source>Greatest speed of the last ball</source>
        <translation>Rapidez máx. de la última bola</translation>
    </message>
</context>
<context>
    <name>file: Pendulum</name>
    <message>
        <source>Pendulum</source>
        <translation>Péndulo</translation>
    </message>
    <message>
        <source>Widen the swing: the period grows past what the small-angle formula gives.</source>
        <translation>Aumente la amplitud: el periodo supera el que da la fórmula para ángulos pequeños.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Ángulo inicial</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Resistencia del aire</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>pivote</translation>
    </message>
    <message>
        <source>bob</source>
        <translation>masa</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>varilla</translation>
    </message>
    <message>
        <source>air</source>
        <translation>aire</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Period of a small swing</source>
        <translation>Periodo con ángulo pequeño</translation>
    </message>
    <message>
        <source>Greatest tension</source>
        <translation>Tensión máxima</translation>
    </message>
</context>
<context>
    <name>file: Projectile in air</name>
    <message>
        <source>Projectile in air</source>
        <translation>Proyectil en el aire</translation>
    </message>
    <message>
        <source>Air makes the way down steeper than the way up, and the best angle less than 45°.</source>
        <translation>El aire hace que la bajada sea más empinada que la subida, y que el mejor ángulo sea menor de 45°.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coef. aerodinámico</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Viento a favor</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bola</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>air</source>
        <translation>aire</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>aterrizaje</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>Altura máxima</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Tiempo de vuelo</translation>
    </message>
</context>
<context>
    <name>file: Rolling race</name>
    <message>
        <source>Rolling race</source>
        <translation>Carrera de rodadura</translation>
    </message>
    <message>
        <source>The ball beats the disk, and the disk the hoop, whatever their size. Take the friction away, and they tie.</source>
        <translation>La bola gana al disco, y el disco al aro, sea cual sea su tamaño. Quite la fricción y empatan.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>ball_top</source>
        <translation>inicio de la bola</translation>
    </message>
    <message>
        <source>ball_end</source>
        <translation>final de la bola</translation>
    </message>
    <message>
        <source>ball_hub</source>
        <translation>centro de la bola</translation>
    </message>
    <message>
        <source>disk_top</source>
        <translation>inicio del disco</translation>
    </message>
    <message>
        <source>disk_end</source>
        <translation>final del disco</translation>
    </message>
    <message>
        <source>disk_hub</source>
        <translation>centro del disco</translation>
    </message>
    <message>
        <source>hoop_top</source>
        <translation>inicio del aro</translation>
    </message>
    <message>
        <source>hoop_end</source>
        <translation>final del aro</translation>
    </message>
    <message>
        <source>hoop_hub</source>
        <translation>centro del aro</translation>
    </message>
    <message>
        <source>ball_lane</source>
        <translation>pista de la bola</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bola</translation>
    </message>
    <message>
        <source>ball_touch</source>
        <translation>contacto de la bola</translation>
    </message>
    <message>
        <source>disk_lane</source>
        <translation>pista del disco</translation>
    </message>
    <message>
        <source>disk</source>
        <translation>disco</translation>
    </message>
    <message>
        <source>disk_touch</source>
        <translation>contacto del disco</translation>
    </message>
    <message>
        <source>hoop_lane</source>
        <translation>pista del aro</translation>
    </message>
    <message>
        <source>hoop</source>
        <translation>aro</translation>
    </message>
    <message>
        <source>hoop_touch</source>
        <translation>contacto del aro</translation>
    </message>
    <message>
        <source>ball_home</source>
        <translation>llegada de la bola</translation>
    </message>
    <message>
        <source>disk_home</source>
        <translation>llegada del disco</translation>
    </message>
    <message>
        <source>hoop_home</source>
        <translation>llegada del aro</translation>
    </message>
    <message>
        <source>over</source>
        <translation>fin</translation>
    </message>
    <message>
        <source>Time of the ball</source>
        <translation>Tiempo de la bola</translation>
    </message>
    <message>
        <source>Time of the disk</source>
        <translation>Tiempo del disco</translation>
    </message>
    <message>
        <source>Time of the hoop</source>
        <translation>Tiempo del aro</translation>
    </message>
</context>
<context>
    <name>file: Slider-crank</name>
    <message>
        <source>Slider-crank</source>
        <translation>Biela-manivela</translation>
    </message>
    <message>
        <source>A short rod bends the piston&apos;s motion away from a sine: see the second peak in the spectrum.</source>
        <translation>Una biela corta aparta de un seno el movimiento del pistón: vea el segundo pico del espectro.</translation>
    </message>
    <message>
        <source>Crank</source>
        <translation>Manivela</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Biela</translation>
    </message>
    <message>
        <source>Mass of the piston</source>
        <translation>Masa del pistón</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>Turns a second</source>
        <translation>Vueltas por segundo</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>eje</translation>
    </message>
    <message>
        <source>far</source>
        <translation>fondo</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>pasador</translation>
    </message>
    <message>
        <source>piston</source>
        <translation>pistón</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>rueda</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>varilla</translation>
    </message>
    <message>
        <source>bore</source>
        <translation>cilindro</translation>
    </message>
    <message>
        <source>motor</source>
        <translation>motor</translation>
    </message>
    <message>
        <source>Greatest acceleration</source>
        <translation>Aceleración máxima</translation>
    </message>
    <message>
        <source>Greatest torque</source>
        <translation>Torque máximo</translation>
    </message>
</context>
<context>
    <name>file: Sliding ladder</name>
    <message>
        <source>Sliding ladder</source>
        <translation>Escalera que resbala</translation>
    </message>
    <message>
        <source>Without friction, the top leaves the wall at two thirds of its height. How much friction holds it?</source>
        <translation>Sin fricción, el extremo superior se separa de la pared a dos tercios de su altura. ¿Cuánta fricción la sostiene?</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Friction of the floor</source>
        <translation>Fricción del suelo</translation>
    </message>
    <message>
        <source>Friction of the wall</source>
        <translation>Fricción de la pared</translation>
    </message>
    <message>
        <source>eaves</source>
        <translation>alero</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>rincón</translation>
    </message>
    <message>
        <source>far</source>
        <translation>fondo</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>pie</translation>
    </message>
    <message>
        <source>head</source>
        <translation>cabeza</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>escalera</translation>
    </message>
    <message>
        <source>on_wall</source>
        <translation>en la pared</translation>
    </message>
    <message>
        <source>on_floor</source>
        <translation>en el suelo</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>separación</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>Height at leaving, as a share</source>
        <translation>Altura relativa al separarse</translation>
    </message>
    <message>
        <source>Time to fall</source>
        <translation>Tiempo de caída</translation>
    </message>
</context>
<context>
    <name>file: Stability map of the gyrotower</name>
    <message>
        <source>Stability map of the gyrotower</source>
        <translation>Mapa de estabilidad de la girotorre</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Iguales</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Alternas</translation>
    </message>
</context>
<context>
    <name>file: Stronger gravity</name>
    <message>
        <source>Stronger gravity</source>
        <translation>Gravedad más intensa</translation>
    </message>
    <message>
        <source>Release speed</source>
        <translation>Rapidez de salida</translation>
    </message>
    <message>
        <source>Range in air</source>
        <translation>Alcance en el aire</translation>
    </message>
</context>
<context>
    <name>file: Taller towers wobble more, at 30 rad/s (Figure 5)</name>
    <message>
        <source>Taller towers wobble more, at 30 rad/s (Figure 5)</source>
        <translation>Las torres más altas se bambolean más, a 30 rad/s (figura 5)</translation>
    </message>
    <message>
        <source>By number of wheels</source>
        <translation>Según el número de ruedas</translation>
    </message>
    <message>
        <source>Two wheels, by the wheel pushed</source>
        <translation>Dos ruedas, según la rueda empujada</translation>
    </message>
    <message>
        <source>Three wheels, by the wheel pushed</source>
        <translation>Tres ruedas, según la rueda empujada</translation>
    </message>
</context>
<context>
    <name>file: The Aarhus trebuchet</name>
    <message>
        <source>The Aarhus trebuchet</source>
        <translation>El trabuquete de Aarhus</translation>
    </message>
    <message>
        <source>A real machine that threw 34 m. Take away its friction and the air to see what they cost.</source>
        <translation>Una máquina real que lanzó a 34 m. Quite su fricción y el aire para ver cuánto restan.</translation>
    </message>
    <message>
        <source>Hook angle</source>
        <translation>Ángulo del gancho</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Honda</translation>
    </message>
    <message>
        <source>Friction of the bearings</source>
        <translation>Fricción de los cojinetes</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coef. aerodinámico</translation>
    </message>
    <message>
        <source>back</source>
        <translation>atrás</translation>
    </message>
    <message>
        <source>front</source>
        <translation>frente</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>eje</translation>
    </message>
    <message>
        <source>tip</source>
        <translation>punta</translation>
    </message>
    <message>
        <source>arm_center</source>
        <translation>centro del brazo</translation>
    </message>
    <message>
        <source>butt</source>
        <translation>extremo corto</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>contrapeso</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>piedra</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>arm</source>
        <translation>brazo</translation>
    </message>
    <message>
        <source>hanger</source>
        <translation>tirante</translation>
    </message>
    <message>
        <source>bearing</source>
        <translation>cojinete</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>bisagra</translation>
    </message>
    <message>
        <source>sling</source>
        <translation>honda</translation>
    </message>
    <message>
        <source>trough</source>
        <translation>canaleta</translation>
    </message>
    <message>
        <source>air</source>
        <translation>aire</translation>
    </message>
    <message>
        <source>release</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>aterrizaje</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Release speed</source>
        <translation>Rapidez de salida</translation>
    </message>
    <message>
        <source>Release angle</source>
        <translation>Ángulo de salida</translation>
    </message>
</context>
<context>
    <name>file: The resonance curve of a mass on a spring</name>
    <message>
        <source>The resonance curve of a mass on a spring</source>
        <translation>La curva de resonancia de una masa en un resorte</translation>
    </message>
</context>
<context>
    <name>file: Walking linkage</name>
    <message>
        <source>Walking linkage</source>
        <translation>Mecanismo caminante</translation>
    </message>
    <message>
        <source>Theo Jansen&apos;s leg turns a crank&apos;s circle into a flat stride. A few millimeters on any bar spoil it.</source>
        <translation>La pata de Theo Jansen convierte el círculo de una manivela en una zancada plana. Unos milímetros en cualquier barra la estropean.</translation>
    </message>
    <message>
        <source>Crank</source>
        <translation>Manivela</translation>
    </message>
    <message>
        <source>Upper link</source>
        <translation>Eslabón superior</translation>
    </message>
    <message>
        <source>Lower link</source>
        <translation>Eslabón inferior</translation>
    </message>
    <message>
        <source>Shin</source>
        <translation>Tibia</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Rapidez del motor</translation>
    </message>
    <message>
        <source>axle</source>
        <translation>eje</translation>
    </message>
    <message>
        <source>hip</source>
        <translation>cadera</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>pasador</translation>
    </message>
    <message>
        <source>top</source>
        <translation>cima</translation>
    </message>
    <message>
        <source>knee</source>
        <translation>rodilla</translation>
    </message>
    <message>
        <source>back</source>
        <translation>atrás</translation>
    </message>
    <message>
        <source>heel</source>
        <translation>talón</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>pie</translation>
    </message>
    <message>
        <source>crank</source>
        <translation>manivela</translation>
    </message>
    <message>
        <source>thigh</source>
        <translation>muslo</translation>
    </message>
    <message>
        <source>shin</source>
        <translation>tibia</translation>
    </message>
    <message>
        <source>upper</source>
        <translation>superior</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>inferior</translation>
    </message>
    <message>
        <source>front</source>
        <translation>frente</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>posterior</translation>
    </message>
    <message>
        <source>motor</source>
        <translation>motor</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Zancada</translation>
    </message>
    <message>
        <source>Farthest ahead</source>
        <translation>Punto más adelantado</translation>
    </message>
    <message>
        <source>Farthest behind</source>
        <translation>Punto más atrasado</translation>
    </message>
</context>
<context>
    <name>file: Why opposed wheels stand: it is the joint</name>
    <message>
        <source>Why opposed wheels stand: it is the joint</source>
        <translation>Por qué se sostienen las ruedas opuestas: es la articulación</translation>
    </message>
    <message>
        <source>Top height</source>
        <translation>Altura de la cima</translation>
    </message>
    <message>
        <source>The lower wheel&apos;s tilt</source>
        <translation>Inclinación de la rueda inferior</translation>
    </message>
</context>
<context>
    <name>file: Your own slinky</name>
    <message>
        <source>Your own slinky</source>
        <translation>Su propio slinky</translation>
    </message>
    <message>
        <source>Weigh it, count its turns, and measure it closed and hanging.</source>
        <translation>Péselo, cuente sus vueltas y mídalo cerrado y colgado.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Vueltas</translation>
    </message>
    <message>
        <source>Closed length</source>
        <translation>Longitud cerrado</translation>
    </message>
    <message>
        <source>Hanging length</source>
        <translation>Longitud colgado</translation>
    </message>
    <message>
        <source>Turns that hang closed</source>
        <translation>Vueltas que cuelgan cerradas</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Falló el guardado automático. %1</translation>
    </message>
    <message>
        <source>Kinelab did not close normally. Recover the work from then?</source>
        <translation>Kinelab no se cerró con normalidad. ¿Recuperar el trabajo de esa sesión?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>Más &amp;tarde</translation>
    </message>
    <message>
        <source>An autosave is damaged, and was not recovered. It is kept as %1.</source>
        <translation>Una copia automática está dañada y no se recuperó. Se conserva como %1.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::AxisRow</name>
    <message>
        <source>Parameter to vary</source>
        <translation>Parámetro que variar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nada más</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Número de valores</translation>
    </message>
    <message>
        <source>How many values, with both ends</source>
        <translation>Cuántos valores, incluidos ambos extremos</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <source>Even steps, even ratios, or values of your own</source>
        <translation>Pasos iguales, razones iguales o los valores que usted elija</translation>
    </message>
    <message>
        <source>even</source>
        <translation>lineal</translation>
    </message>
    <message>
        <source>log</source>
        <translation>log</translation>
    </message>
    <message>
        <source>list</source>
        <translation>lista</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Board</name>
    <message>
        <source>Drawing board</source>
        <translation>Tablero de dibujo</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>pin to %1</source>
        <translation>unir a %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>sobre %1</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Cambiar la postura</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::BoardArea</name>
    <message>
        <source>Select</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Drag to reshape, or with Shift to pose. Drop a point on another to pin them. The right button pans.</source>
        <translation>Arrastre para cambiar la forma, o con Mayús para cambiar la postura. Suelte un punto sobre otro para articularlos. El botón derecho desplaza la vista.</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Drag out a rigid bar. It is loose until you pin it to something, or anchor it.</source>
        <translation>Arrastre para trazar una barra rígida. Queda suelta hasta que la articule a algo o la ancle.</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Varilla</translation>
    </message>
    <message>
        <source>Drag from a pivot or a part to where the mass hangs. A rod has no mass, and keeps its length.</source>
        <translation>Arrastre desde un pivote o una pieza hasta donde cuelga la masa. Una varilla no tiene masa y conserva su longitud.</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Drag from a pivot or a part to a mass. Or click from pulley to pulley, and double-click to end.</source>
        <translation>Arrastre desde un pivote o una pieza hasta una masa. O haga clic de polea en polea, y doble clic para terminar.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Drag from a pivot or a part to a mass or another part.</source>
        <translation>Arrastre desde un pivote o una pieza hasta una masa u otra pieza.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Drag from the point that is to slide, along its line.</source>
        <translation>Arrastre desde el punto que debe deslizarse, a lo largo de su recta.</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Drag out a box; begun on a slope, it lies along it. Or click out corners, and double-click to end.</source>
        <translation>Arrastre para trazar una caja; si empieza en una pendiente, se apoya en ella. O haga clic en cada vértice, y doble clic para terminar.</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Drag from the center to the rim.</source>
        <translation>Arrastre del centro al borde.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Click a point, a body or the open board.</source>
        <translation>Haga clic en un punto, un cuerpo o un lugar libre del tablero.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Double-click for a level floor. Or drag out a slope, or click out its corners.</source>
        <translation>Haga doble clic para un suelo horizontal. O arrastre para trazar una pendiente, o haga clic en sus vértices.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anclaje</translation>
    </message>
    <message>
        <source>Click a point or a body to fix it there, as on an axle. Click again to free it.</source>
        <translation>Haga clic en un punto o un cuerpo para anclarlo ahí, como en un eje. Otro clic lo libera.</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Click a body or its pin, to turn it at a steady speed.</source>
        <translation>Haga clic en un cuerpo o en su pasador para girarlo con rapidez constante.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Click the point or the body to push.</source>
        <translation>Haga clic en el punto o el cuerpo que quiere empujar.</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Click the point or the body that the air holds back.</source>
        <translation>Haga clic en el punto o el cuerpo al que frena la resistencia del aire.</translation>
    </message>
    <message>
        <source>Fit view</source>
        <translation>Encuadrar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ButtonBar</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ChartMenu</name>
    <message>
        <source>&amp;Charts</source>
        <translation>&amp;Gráficas</translation>
    </message>
    <message>
        <source>One &amp;channel</source>
        <translation>Un &amp;canal</translation>
    </message>
    <message>
        <source>&amp;Spectrum of</source>
        <translation>&amp;Espectro de</translation>
    </message>
    <message>
        <source>One channel &amp;against another…</source>
        <translation>Un canal &amp;frente a otro…</translation>
    </message>
    <message>
        <source>&amp;Default charts</source>
        <translation>Gráficas &amp;predeterminadas</translation>
    </message>
    <message>
        <source>One channel against another</source>
        <translation>Un canal frente a otro</translation>
    </message>
    <message>
        <source>Add chart</source>
        <translation>Añadir gráfica</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Vertical</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation>&amp;Horizontal</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ChartPanel</name>
    <message>
        <source>Reset zoom</source>
        <translation>Quitar zoom</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Charts ▾</source>
        <translation>Gráficas ▾</translation>
    </message>
    <message>
        <source>Choose charts</source>
        <translation>Elegir gráficas</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Period: %1</source>
        <translation>Periodo: %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::CursorPanel</name>
    <message>
        <source>&amp;Cursors</source>
        <translation>&amp;Cursores</translation>
    </message>
    <message>
        <source>Curve to measure</source>
        <translation>Curva que medir</translation>
    </message>
    <message>
        <source>Curve to fit</source>
        <translation>Curva que ajustar</translation>
    </message>
    <message>
        <source>Measure between two times, and fit a curve there. They snap to peaks and zeros, unless Shift is held.</source>
        <translation>Mida entre dos instantes y ajuste ahí una curva. Los cursores se adhieren a picos y ceros, salvo si se mantiene Mayús.</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>Sin ajuste</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Time of cursor %1</source>
        <translation>Tiempo del cursor %1</translation>
    </message>
    <message>
        <source>Cursors at</source>
        <translation>Cursores en</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>The readings are on the clipboard.</source>
        <translation>Las lecturas están en el portapapeles.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::DataDialog</name>
    <message>
        <source>Thin the rows evenly to %L1 points, so that they fit in an experiment file</source>
        <translation>Reducir las filas de modo uniforme a %L1 puntos, para que quepan en un archivo de experimento</translation>
    </message>
    <message>
        <source>Import %1 into %2</source>
        <translation>Importar %1 en %2</translation>
    </message>
    <message>
        <source>Edit the data</source>
        <translation>Editar los datos</translation>
    </message>
    <message>
        <source>Matched channels</source>
        <translation>Canales asociados</translation>
    </message>
    <message>
        <source>&amp;Add a column</source>
        <translation>&amp;Añadir columna</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>The data over the model&apos;s curve</source>
        <translation>Los datos sobre la curva del modelo</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>These are tria&amp;ls…</source>
        <translation>Son ensa&amp;yos…</translation>
    </message>
    <message>
        <source>Each row is one run, with its settings and what came of it</source>
        <translation>Cada fila es un ensayo, con sus valores y lo que resultó</translation>
    </message>
    <message>
        <source> The time window keeps %L1.</source>
        <translation> La ventana de tiempo conserva %L1.</translation>
    </message>
    <message>
        <source>Two columns are matched to this channel. Choose another, or remove one.</source>
        <translation>Hay dos columnas asociadas a este canal. Elija otro canal o quite una.</translation>
    </message>
    <message>
        <source> It replaces this channel&apos;s earlier data.</source>
        <translation> Sustituye los datos anteriores de este canal.</translation>
    </message>
    <message>
        <source>All the data will be removed.</source>
        <translation>Se quitarán todos los datos.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::DataPanel</name>
    <message>
        <source>Plot of the residual</source>
        <translation>Gráfica del residuo</translation>
    </message>
    <message>
        <source>Residual plot</source>
        <translation>Ver residuo</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Residual of %1: …</source>
        <translation>Residuo de %1: …</translation>
    </message>
    <message>
        <source>, at the %L1 of %L2 points within the run</source>
        <translation>, en los %L1 de %L2 puntos que caen dentro de la simulación</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Editor</name>
    <message>
        <source>Removed too, as it used what is gone: %1. Undo brings it back.</source>
        <translation>También se quitó, por usar lo que ya no está: %1. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>These needed it, and went too: %1. Undo brings them back.</source>
        <translation>También se quitó lo que lo necesitaba: %1. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Graficar</translation>
    </message>
    <message>
        <source>Add a &amp;result</source>
        <translation>Añadir un &amp;resultado</translation>
    </message>
    <message>
        <source>Its &amp;period</source>
        <translation>Su &amp;periodo</translation>
    </message>
    <message>
        <source>Its &amp;greatest value</source>
        <translation>Su valor má&amp;ximo</translation>
    </message>
    <message>
        <source>Its &amp;least value</source>
        <translation>Su valor &amp;mínimo</translation>
    </message>
    <message>
        <source>Its value at the &amp;end</source>
        <translation>Su valor &amp;final</translation>
    </message>
    <message>
        <source>Add a result</source>
        <translation>Añadir un resultado</translation>
    </message>
    <message>
        <source>Its &amp;range, where it lands</source>
        <translation>Su &amp;alcance, donde aterriza</translation>
    </message>
    <message>
        <source>It lets go at a &amp;time</source>
        <translation>Se suelta en un &amp;instante</translation>
    </message>
    <message>
        <source>It lets go as a &amp;sling does, near the line of its arm</source>
        <translation>Se suelta como una &amp;honda, cerca de la línea de su brazo</translation>
    </message>
    <message>
        <source>It &amp;breaks at a tension</source>
        <translation>Se &amp;rompe con cierta tensión</translation>
    </message>
    <message>
        <source>It &amp;lands, which ends the run and gives the range</source>
        <translation>&amp;Aterriza, lo que termina la simulación y da el alcance</translation>
    </message>
    <message>
        <source>Add an &amp;event</source>
        <translation>Añadir un e&amp;vento</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>Añadir un evento</translation>
    </message>
    <message>
        <source>Add a &amp;hinge, for a spring, friction or limits</source>
        <translation>Añadir una &amp;bisagra, para un resorte, fricción o límites</translation>
    </message>
    <message>
        <source>Add a hinge</source>
        <translation>Añadir una bisagra</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>&amp;Soltar</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Let them &amp;collide</source>
        <translation>Hacer que &amp;choquen</translation>
    </message>
    <message>
        <source>Add a contact</source>
        <translation>Añadir un contacto</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>Re&amp;flejar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::EntryDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>as formulas will call it</source>
        <translation>como se llamará en las fórmulas</translation>
    </message>
    <message>
        <source>&amp;Formula</source>
        <translation>&amp;Fórmula</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Etiqueta</translation>
    </message>
    <message>
        <source>optional; shown in place of the name</source>
        <translation>opcional; se muestra en lugar del nombre</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Necesita un nombre.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>It is used by %1. Change or remove that first.</source>
        <translation>Se usa en %1. Cambie o quite eso primero.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ExportActions</name>
    <message>
        <source>Export &amp;charts…</source>
        <translation>Exportar grá&amp;ficas…</translation>
    </message>
    <message>
        <source>Export &amp;view…</source>
        <translation>Exportar &amp;vista…</translation>
    </message>
    <message>
        <source>Export &amp;data…</source>
        <translation>Exportar &amp;datos…</translation>
    </message>
    <message>
        <source>Export &amp;movie…</source>
        <translation>Exportar vide&amp;o…</translation>
    </message>
    <message>
        <source>Copy c&amp;harts</source>
        <translation>Copiar &amp;gráficas</translation>
    </message>
    <message>
        <source>Copy &amp;view</source>
        <translation>Copiar &amp;vista</translation>
    </message>
    <message>
        <source>Copy &amp;data</source>
        <translation>Copiar da&amp;tos</translation>
    </message>
    <message>
        <source>Computing the run…</source>
        <translation>Calculando la simulación…</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>Todas las gráficas</translation>
    </message>
    <message>
        <source>Export charts</source>
        <translation>Exportar gráficas</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>&amp;Gráficas</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Desde</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el inicio</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Hasta</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>el final</translation>
    </message>
    <message>
        <source>Export charts as</source>
        <translation>Exportar gráficas como</translation>
    </message>
    <message>
        <source>Export view</source>
        <translation>Exportar vista</translation>
    </message>
    <message>
        <source>Export view as</source>
        <translation>Exportar vista como</translation>
    </message>
    <message>
        <source>Writing the picture…</source>
        <translation>Escribiendo la imagen…</translation>
    </message>
    <message>
        <source>Export data</source>
        <translation>Exportar datos</translation>
    </message>
    <message>
        <source>&amp;Interval</source>
        <translation>&amp;Intervalo</translation>
    </message>
    <message>
        <source>auto, or such as 0.01 s</source>
        <translation>auto o, por ejemplo, 0.01 s</translation>
    </message>
    <message>
        <source>&amp;Channels</source>
        <translation>&amp;Canales</translation>
    </message>
    <message>
        <source>%1
In the file: %2</source>
        <translation>%1
En el archivo: %2</translation>
    </message>
    <message>
        <source>Export data as</source>
        <translation>Exportar datos como</translation>
    </message>
    <message>
        <source>Writing the data…</source>
        <translation>Escribiendo los datos…</translation>
    </message>
    <message>
        <source>Computing the data…</source>
        <translation>Calculando los datos…</translation>
    </message>
    <message>
        <source>Export movie</source>
        <translation>Exportar video</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>The view and the charts</source>
        <translation>La vista y las gráficas</translation>
    </message>
    <message>
        <source>The view alone</source>
        <translation>Solo la vista</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>auto, or such as 0.25</source>
        <translation>auto o, por ejemplo, 0.25</translation>
    </message>
    <message>
        <source>&amp;Frames a second</source>
        <translation>&amp;Fotogramas por segundo</translation>
    </message>
    <message>
        <source>MP4 and GIF need the ffmpeg program: sudo apt install ffmpeg. Until then, the frames can be saved as PNG pictures.</source>
        <translation>MP4 y GIF necesitan el programa ffmpeg: sudo apt install ffmpeg. Mientras tanto, los fotogramas se pueden guardar como imágenes PNG.</translation>
    </message>
    <message>
        <source>Export movie as</source>
        <translation>Exportar video como</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it and the frames after it? Any beyond the new movie&apos;s end stay.</source>
        <translation>%1 ya existe. ¿Reemplazarlo, junto con los fotogramas siguientes? Se conservan los posteriores al final del nuevo video.</translation>
    </message>
    <message>
        <source>Making the movie…</source>
        <translation>Creando el video…</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ExportDialog</name>
    <message>
        <source> pixels</source>
        <translation> píxeles</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>&amp;Separador decimal</translation>
    </message>
    <message>
        <source>Point: 0.5</source>
        <translation>Punto: 0.5</translation>
    </message>
    <message>
        <source>Comma: 0,5, with semicolons between</source>
        <translation>Coma: 0,5, con punto y coma entre valores</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>New &amp;mechanism</source>
        <translation>Nuevo &amp;mecanismo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open an experiment</source>
        <translation>Abrir un experimento</translation>
    </message>
    <message>
        <source>Experiments (*.toml)</source>
        <translation>Experimentos (*.toml)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open as mec&amp;hanism</source>
        <translation>Abrir como mecani&amp;smo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>It was not opened as a mechanism.</source>
        <translation>No se abrió como mecanismo.</translation>
    </message>
    <message>
        <source>&amp;Copy experiment</source>
        <translation>&amp;Copiar experimento</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>No se copió nada.</translation>
    </message>
    <message>
        <source>The experiment is on the clipboard, as text.</source>
        <translation>El experimento está en el portapapeles, como texto.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Ninguno todavía</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>No se abrió el archivo.</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>El texto pegado</translation>
    </message>
    <message>
        <source>%1 has changed on disk since you opened or saved it. Overwriting it loses those changes.</source>
        <translation>%1 ha cambiado en el disco desde que lo abrió o guardó. Si lo sobrescribe, esos cambios se pierden.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>Guardar el experimento</translation>
    </message>
    <message>
        <source>The experiment was not saved.</source>
        <translation>No se guardó el experimento.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>%1 has work that is not saved. Save it?</source>
        <translation>%1 tiene trabajo sin guardar. ¿Guardarlo?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::FileWatch</name>
    <message>
        <source>%1 has changed on disk. It was not reloaded, since there are changes here too.</source>
        <translation>%1 ha cambiado en el disco. No se recargó, pues aquí también hay cambios.</translation>
    </message>
    <message>
        <source>%1 now holds another scenario. Open it again to see that.</source>
        <translation>%1 contiene ahora otro escenario. Ábralo de nuevo para verlo.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and was reloaded.</source>
        <translation>%1 ha cambiado en el disco y se recargó.</translation>
    </message>
    <message>
        <source>It has changed on disk, but was not reloaded. %1</source>
        <translation>Ha cambiado en el disco, pero no se recargó. %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::FitDialog</name>
    <message>
        <source>A&amp;lign the recording&apos;s origin and start</source>
        <translation>A&amp;linear el origen y el inicio del registro</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <source>Fit the model to the data</source>
        <translation>Ajustar el modelo a los datos</translation>
    </message>
    <message>
        <source>Start the run at the first point, and also fit the offsets and the start&apos;s values</source>
        <translation>Empezar la simulación en el primer punto y ajustar también los desplazamientos y los valores iniciales</translation>
    </message>
    <message>
        <source>Estimates, with standard errors</source>
        <translation>Estimaciones, con errores estándar</translation>
    </message>
    <message>
        <source>The data over the model&apos;s curve, and the residual</source>
        <translation>Los datos sobre la curva del modelo, y el residuo</translation>
    </message>
    <message>
        <source>Progress of the fit</source>
        <translation>Progreso del ajuste</translation>
    </message>
    <message>
        <source>Put the estimates into the experiment. Undo takes them out again.</source>
        <translation>Poner las estimaciones en el experimento. Deshacer las quita de nuevo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>What to fit, and between which bounds</source>
        <translation>Qué ajustar, y entre qué cotas</translation>
    </message>
    <message>
        <source>Apply the fit</source>
        <translation>Aplicar el ajuste</translation>
    </message>
    <message>
        <source>The model as it is now</source>
        <translation>El modelo tal como está</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>A&amp;justar</translation>
    </message>
    <message>
        <source>The experiment has these values.</source>
        <translation>El experimento tiene estos valores.</translation>
    </message>
    <message>
        <source>Settings have changed since. Apply returns them all to this fit&apos;s.</source>
        <translation>Los valores han cambiado desde entonces. Aplicar los devuelve todos a los de este ajuste.</translation>
    </message>
    <message>
        <source>Check one or more parameters to fit.</source>
        <translation>Marque uno o más parámetros para ajustar.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::FitExports</name>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Figura…</translation>
    </message>
    <message>
        <source>&amp;Estimates…</source>
        <translation>&amp;Estimaciones…</translation>
    </message>
    <message>
        <source>&amp;Residuals…</source>
        <translation>&amp;Residuos…</translation>
    </message>
    <message>
        <source>&amp;Copy the estimates</source>
        <translation>&amp;Copiar las estimaciones</translation>
    </message>
    <message>
        <source>Copy the fi&amp;gure</source>
        <translation>Copiar la fi&amp;gura</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>Exportar la figura</translation>
    </message>
    <message>
        <source>Export the figure as</source>
        <translation>Exportar la figura como</translation>
    </message>
    <message>
        <source>Export the estimates as</source>
        <translation>Exportar las estimaciones como</translation>
    </message>
    <message>
        <source>Export the residuals as</source>
        <translation>Exportar los residuos como</translation>
    </message>
    <message>
        <source>Writing the residuals…</source>
        <translation>Escribiendo los residuos…</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar como CSV</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::FormRow</name>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::FormulaMenu</name>
    <message>
        <source>F&amp;ormulas</source>
        <translation>&amp;Fórmulas</translation>
    </message>
    <message>
        <source>Add a &amp;variable…</source>
        <translation>Añadir una &amp;variable…</translation>
    </message>
    <message>
        <source>A slider of your own, to which parameters can be tied</source>
        <translation>Un deslizador propio, al que se pueden ligar parámetros</translation>
    </message>
    <message>
        <source>Add a &amp;channel…</source>
        <translation>Añadir un &amp;canal…</translation>
    </message>
    <message>
        <source>A curve of your own, such as the speed squared</source>
        <translation>Una curva propia, como la rapidez al cuadrado</translation>
    </message>
    <message>
        <source>Add a &amp;result…</source>
        <translation>Añadir un &amp;resultado…</translation>
    </message>
    <message>
        <source>A number of your own, such as a curve&apos;s period or its highest point</source>
        <translation>Un número propio, como el periodo de una curva o su punto más alto</translation>
    </message>
    <message>
        <source>Change %1…</source>
        <translation>Cambiar %1…</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Gallery</name>
    <message>
        <source>Mechanisms</source>
        <translation>Mecanismos</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Máquinas</translation>
    </message>
    <message>
        <source>&amp;Draw your own</source>
        <translation>&amp;Dibujar uno propio</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Hand</name>
    <message>
        <source>Move the start</source>
        <translation>Mover el inicio</translation>
    </message>
    <message>
        <source>Mend the refused setting first.</source>
        <translation>Corrija primero el valor rechazado.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::HelpWindow</name>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Instruments</name>
    <message>
        <source>Nothing could be measured. %1</source>
        <translation>No se pudo medir nada. %1</translation>
    </message>
    <message>
        <source>Cursors</source>
        <translation>Cursores</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::KeyRow</name>
    <message>
        <source>Make it a slider</source>
        <translation>Convertir en deslizador</translation>
    </message>
    <message>
        <source>Make %1 a slider</source>
        <translation>Convertir %1 en deslizador</translation>
    </message>
    <message>
        <source>Make a slider</source>
        <translation>Crear un deslizador</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::LessonBanner</name>
    <message>
        <source>Show the res&amp;ults</source>
        <translation>M&amp;ostrar los resultados</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Mostrar los resultados</translation>
    </message>
    <message>
        <source>Hide the results</source>
        <translation>Ocultar los resultados</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::LimitRow</name>
    <message>
        <source>Keep</source>
        <translation>Exigir</translation>
    </message>
    <message>
        <source>Result to limit</source>
        <translation>Resultado que limitar</translation>
    </message>
    <message>
        <source>Kind of limit</source>
        <translation>Tipo de límite</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Remove this limit</source>
        <translation>Quitar este límite</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>a lo sumo</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>al menos</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>igual a</translation>
    </message>
    <message>
        <source>A formula</source>
        <translation>Una fórmula</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>such as a + b &lt;= 1 m</source>
        <translation>como a + b &lt;= 1 m</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Export dra&amp;wing…</source>
        <translation>Exportar &amp;plano…</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>&amp;Informe…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;lir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Copy re&amp;sults</source>
        <translation>Copiar re&amp;sultados</translation>
    </message>
    <message>
        <source>Edit the &amp;mechanism</source>
        <translation>Editar el &amp;mecanismo</translation>
    </message>
    <message>
        <source>C&amp;lear drags</source>
        <translation>&amp;Borrar arrastres</translation>
    </message>
    <message>
        <source>Clear drags</source>
        <translation>Borrar arrastres</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Fit view</source>
        <translation>&amp;Encuadrar</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>Show ▾</source>
        <translation>Mostrar ▾</translation>
    </message>
    <message>
        <source>Zoom charts &amp;in</source>
        <translation>Am&amp;pliar gráficas</translation>
    </message>
    <message>
        <source>Zoom charts &amp;out</source>
        <translation>&amp;Reducir gráficas</translation>
    </message>
    <message>
        <source>&amp;Reset chart zoom</source>
        <translation>Quitar &amp;zoom de las gráficas</translation>
    </message>
    <message>
        <source>L&amp;esson…</source>
        <translation>&amp;Lección…</translation>
    </message>
    <message>
        <source>Reset &amp;layout</source>
        <translation>Restablecer &amp;disposición</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simulación</translation>
    </message>
    <message>
        <source>&amp;Stop computing</source>
        <translation>De&amp;tener el cálculo</translation>
    </message>
    <message>
        <source>Pi&amp;n this run</source>
        <translation>&amp;Fijar esta simulación</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Keep this run, to compare the next ones with it</source>
        <translation>Conservar esta simulación para comparar con ella las siguientes</translation>
    </message>
    <message>
        <source>Pinne&amp;d runs</source>
        <translation>&amp;Simulaciones fijadas</translation>
    </message>
    <message>
        <source>Check &amp;accuracy</source>
        <translation>&amp;Verificar precisión</translation>
    </message>
    <message>
        <source>Run again with a finer step and a nudged start, to see how far this run can be trusted</source>
        <translation>Repetir con un paso más fino y un inicio apenas perturbado, para ver hasta dónde es confiable esta simulación</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Medir</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>Show the run&apos;s numbers in place of the results</source>
        <translation>Mostrar los números de la simulación en lugar de los resultados</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>Es&amp;tudio</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>This &amp;model</source>
        <translation>Este &amp;modelo</translation>
    </message>
    <message>
        <source>Work&amp;sheet</source>
        <translation>&amp;Hoja de trabajo</translation>
    </message>
    <message>
        <source>The &amp;window</source>
        <translation>La &amp;ventana</translation>
    </message>
    <message>
        <source>In front of a &amp;class</source>
        <translation>Ante una &amp;clase</translation>
    </message>
    <message>
        <source>&amp;Drawing a mechanism</source>
        <translation>&amp;Dibujar un mecanismo</translation>
    </message>
    <message>
        <source>F&amp;ormulas</source>
        <translation>&amp;Fórmulas</translation>
    </message>
    <message>
        <source>Measuring and &amp;reports</source>
        <translation>Medidas e &amp;informes</translation>
    </message>
    <message>
        <source>Designing for the wor&amp;kshop</source>
        <translation>Diseñar para el &amp;taller</translation>
    </message>
    <message>
        <source>&amp;Fitting measurements</source>
        <translation>A&amp;justar a mediciones</translation>
    </message>
    <message>
        <source>&amp;Try a fit on synthetic data</source>
        <translation>&amp;Probar un ajuste con datos sintéticos</translation>
    </message>
    <message>
        <source>&amp;About Kinelab</source>
        <translation>&amp;Acerca de Kinelab</translation>
    </message>
    <message>
        <source>About Kinelab</source>
        <translation>Acerca de Kinelab</translation>
    </message>
    <message>
        <source>Kinelab %1
A desktop laboratory for mechanics.

Free software under the GNU General Public License, version 3 or later, without any warranty.</source>
        <translation>Kinelab %1
Un laboratorio de mecánica para el escritorio.

Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior, sin ninguna garantía.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::MatchForm</name>
    <message>
        <source>&amp;Flip the sign</source>
        <translation>In&amp;vertir el signo</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>&amp;Columna</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Unidad</translation>
    </message>
    <message>
        <source>The unit of the column&apos;s numbers, such as cm or deg</source>
        <translation>La unidad de los números de la columna, como cm o deg</translation>
    </message>
    <message>
        <source>C&amp;hannel</source>
        <translation>Cana&amp;l</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Escala</translation>
    </message>
    <message>
        <source>Multiplies the values, as from pixels to meters</source>
        <translation>Multiplica los valores, por ejemplo para pasar de píxeles a metros</translation>
    </message>
    <message>
        <source>For an axis that points the other way</source>
        <translation>Para un eje que apunta en sentido contrario</translation>
    </message>
    <message>
        <source>&amp;Offset</source>
        <translation>Des&amp;plaz.</translation>
    </message>
    <message>
        <source>Added to the values, after the scale</source>
        <translation>Desplazamiento que se suma a los valores, después de la escala</translation>
    </message>
    <message>
        <source>Uncertaint&amp;y</source>
        <translation>&amp;Incertidumbre</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>One standard uncertainty for all points, such as 2 mm</source>
        <translation>Una incertidumbre estándar para todos los puntos, como 2 mm</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocida</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Tiempo</translation>
    </message>
    <message>
        <source>U&amp;nit</source>
        <translation>U&amp;nidad</translation>
    </message>
    <message>
        <source>The unit of the times, such as ms</source>
        <translation>La unidad de los tiempos, como ms</translation>
    </message>
    <message>
        <source>Rat&amp;e</source>
        <translation>&amp;Frecuencia</translation>
    </message>
    <message>
        <source>Rows a second, such as 30 Hz</source>
        <translation>Filas por segundo, como 30 Hz</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Time sh&amp;ift</source>
        <translation>Desfa&amp;se</translation>
    </message>
    <message>
        <source>Added to the times. If the motion starts 1.2 s into the film, it is -1.2 s</source>
        <translation>Se suma a los tiempos. Si el movimiento empieza a los 1.2 s del video, es -1.2 s</translation>
    </message>
    <message>
        <source>Only these times are used, by the data&apos;s own clock</source>
        <translation>Solo se usan estos tiempos, según el reloj de los propios datos</translation>
    </message>
    <message>
        <source>Use fro&amp;m</source>
        <translation>Usa&amp;r desde</translation>
    </message>
    <message>
        <source>the first row</source>
        <translation>la primera fila</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>the last</source>
        <translation>la última</translation>
    </message>
    <message>
        <source>None: a steady rate</source>
        <translation>Ninguna: frecuencia fija</translation>
    </message>
    <message>
        <source>One for all points</source>
        <translation>Una para todos los puntos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Each point&apos;s own</source>
        <translation>La de cada punto</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::MeasurementActions</name>
    <message>
        <source>&amp;Import measurements…</source>
        <translation>&amp;Importar mediciones…</translation>
    </message>
    <message>
        <source>&amp;Edit measurements…</source>
        <translation>Editar &amp;mediciones…</translation>
    </message>
    <message>
        <source>&amp;Fit to measurements…</source>
        <translation>&amp;Ajustar a mediciones…</translation>
    </message>
    <message>
        <source>Re&amp;move measurements</source>
        <translation>&amp;Quitar mediciones</translation>
    </message>
    <message>
        <source>Import &amp;trials…</source>
        <translation>Importar e&amp;nsayos…</translation>
    </message>
    <message>
        <source>Fit to t&amp;rials…</source>
        <translation>A&amp;justar a ensayos…</translation>
    </message>
    <message>
        <source>Remo&amp;ve trials</source>
        <translation>Quitar ensa&amp;yos</translation>
    </message>
    <message>
        <source>A table of settings and measured results, such as hook angle against range</source>
        <translation>Una tabla de valores de parámetros y resultados medidos, como el ángulo del gancho frente al alcance</translation>
    </message>
    <message>
        <source>Draw a table of your own over the curves. Dropping or pasting it works too.</source>
        <translation>Trazar una tabla propia sobre las curvas. También se puede arrastrar aquí o pegar.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Change the data&apos;s channel, unit, scale, offset or times</source>
        <translation>Cambiar el canal, la unidad, la escala, el desplazamiento o los tiempos de los datos</translation>
    </message>
    <message>
        <source>Fit…</source>
        <translation>Ajustar…</translation>
    </message>
    <message>
        <source>Find the parameters that best explain the data</source>
        <translation>Hallar los parámetros que mejor explican los datos</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>Importar mediciones</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.ods)</source>
        <translation>Tablas (*.csv *.tsv *.txt *.dat *.xlsx *.ods)</translation>
    </message>
    <message>
        <source>Remove trials</source>
        <translation>Quitar ensayos</translation>
    </message>
    <message>
        <source>Remove measurements</source>
        <translation>Quitar mediciones</translation>
    </message>
    <message>
        <source>The import was canceled.</source>
        <translation>Se canceló la importación.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Import trials</source>
        <translation>Importar ensayos</translation>
    </message>
    <message>
        <source>Edit measurements</source>
        <translation>Editar mediciones</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::OptionsDialog</name>
    <message>
        <source>That cannot be used.</source>
        <translation>Eso no se puede usar.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::PanelForm</name>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>%1, against time</source>
        <translation>%1, frente al tiempo</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Escala log</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Repeat each run, nudged by round-off, and draw the mean with an error bar</source>
        <translation>Repetir cada simulación, perturbada al nivel del redondeo, y trazar la media con una barra de error</translation>
    </message>
    <message>
        <source>with</source>
        <translation>con</translation>
    </message>
    <message>
        <source>Curve over the map</source>
        <translation>Curva sobre el mapa</translation>
    </message>
    <message>
        <source>Another result, to draw as a dashed curve</source>
        <translation>Otro resultado, para trazarlo como curva discontinua</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Títulos</translation>
    </message>
    <message>
        <source>The study&apos;s title</source>
        <translation>Título del estudio</translation>
    </message>
    <message>
        <source>The panel&apos;s title</source>
        <translation>Título del panel</translation>
    </message>
    <message>
        <source>Hold a value</source>
        <translation>Mantener un valor</translation>
    </message>
    <message>
        <source>Give this panel its own value of a parameter, whatever the experiment&apos;s is</source>
        <translation>Dar a este panel su propio valor de un parámetro, sea cual sea el del experimento</translation>
    </message>
    <message>
        <source>no curve</source>
        <translation>ninguna curva</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::PanelView</name>
    <message>
        <source>A click plays that run. The arrow keys play the runs beside it.</source>
        <translation>Un clic reproduce esa simulación. Las teclas de flecha reproducen las vecinas.</translation>
    </message>
    <message>
        <source>Study panel %1</source>
        <translation>Panel %1 del estudio</translation>
    </message>
    <message>
        <source>Play a run of the study</source>
        <translation>Reproducir una simulación del estudio</translation>
    </message>
    <message>
        <source>That run is refused.</source>
        <translation>Esa simulación se rechaza.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ParameterField</name>
    <message>
        <source>%1
Allowed: %2.
In files and commands: %3</source>
        <translation>%1
Se admite: %2.
En archivos y comandos: %3</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Restablecer %1</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>Restablecer a %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>sin uso</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>Poner %1 en %2</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ParameterForm</name>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation>con cambios: %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::PieceList</name>
    <message>
        <source>Parts, events and points</source>
        <translation>Piezas, eventos y puntos</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Preferences</name>
    <message>
        <source>The last settings could not be restored: %1</source>
        <translation>No se pudo restaurar la última configuración: %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Presenter</name>
    <message>
        <source>&amp;Present</source>
        <translation>Prese&amp;ntar</translation>
    </message>
    <message>
        <source>Present, or stop presenting (F11)</source>
        <translation>Presentar o dejar de presentar (F11)</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ProgressRow</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>%1, about %2 s left</source>
        <translation>%1, quedan aprox. %2 s</translation>
    </message>
    <message>
        <source>%1, about %2 min left</source>
        <translation>%1, quedan aprox. %2 min</translation>
    </message>
    <message>
        <source>%1, about %2 h left</source>
        <translation>%1, quedan aprox. %2 h</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::PropertyForm</name>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Select a point or a part to see its numbers. Right-click it to plot it, or to add a result or an event.</source>
        <translation>Seleccione un punto o una pieza para ver sus números. Con el botón derecho puede graficarlos, o añadir un resultado o un evento.</translation>
    </message>
    <message>
        <source>Several are selected. Drag them together, or right-click to duplicate, mirror or delete them.</source>
        <translation>Hay varios elementos seleccionados. Arrástrelos juntos, o use el botón derecho para duplicarlos, reflejarlos o eliminarlos.</translation>
    </message>
    <message>
        <source>event</source>
        <translation>evento</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>part</source>
        <translation>pieza</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Do ▾</source>
        <translation>Acción ▾</translation>
    </message>
    <message>
        <source>Plot it, add a result or an event, duplicate or delete it</source>
        <translation>Graficar, añadir un resultado o un evento, duplicar o eliminar</translation>
    </message>
    <message>
        <source>Collides with the ground</source>
        <translation>Choca con el suelo</translation>
    </message>
    <message>
        <source>Change what collides</source>
        <translation>Cambiar lo que choca</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::RangeRow</name>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Parameter to choose</source>
        <translation>Parámetro que elegir</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Cota inferior</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Cota superior</translation>
    </message>
    <message>
        <source>Leave this parameter as it is</source>
        <translation>Dejar este parámetro como está</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Your name, the question, and what you found</source>
        <translation>Su nombre, la pregunta y lo que encontró</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notas</translation>
    </message>
    <message>
        <source>The report also has the picture, the parameters, the results, the charts with their measurements, and any fit, as the window shows them now.</source>
        <translation>El informe incluye además la imagen, los parámetros, los resultados, las gráficas con sus mediciones y los ajustes que haya, tal como los muestra ahora la ventana.</translation>
    </message>
    <message>
        <source>Write the report</source>
        <translation>Escribir el informe</translation>
    </message>
    <message>
        <source>Save the report as</source>
        <translation>Guardar el informe como</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>No se imprimió nada.</translation>
    </message>
    <message>
        <source>The report was sent to the printer.</source>
        <translation>El informe se envió a la impresora.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ResultsTable</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta simulación</translation>
    </message>
    <message>
        <source>The results are on the clipboard.</source>
        <translation>Los resultados están en el portapapeles.</translation>
    </message>
    <message>
        <source>&amp;Copy results</source>
        <translation>&amp;Copiar resultados</translation>
    </message>
    <message>
        <source>&amp;Return to the settings of %1</source>
        <translation>&amp;Volver a los valores de %1</translation>
    </message>
    <message>
        <source>&amp;Name %1…</source>
        <translation>&amp;Nombrar %1…</translation>
    </message>
    <message>
        <source>&amp;Unpin %1</source>
        <translation>&amp;Soltar %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::RunTable</name>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Table of the run</source>
        <translation>Tabla de la simulación</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Runs</name>
    <message>
        <source>A pinned run could not be computed.</source>
        <translation>No se pudo calcular una simulación fijada.</translation>
    </message>
    <message>
        <source>The accuracy could not be checked.</source>
        <translation>No se pudo verificar la precisión.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ScatterForm</name>
    <message>
        <source>Add a tolerance</source>
        <translation>Añadir tolerancia</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Ejemplares</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ScatterPage</name>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>The build with the &amp;least</source>
        <translation>El ejemplar con el valor &amp;mínimo</translation>
    </message>
    <message>
        <source>The build with the &amp;greatest</source>
        <translation>El ejemplar con el valor má&amp;ximo</translation>
    </message>
    <message>
        <source>The design as &amp;drawn</source>
        <translation>El diseño &amp;nominal</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Figura…</translation>
    </message>
    <message>
        <source>Export the scatter as</source>
        <translation>Exportar la dispersión como</translation>
    </message>
    <message>
        <source>&amp;Data…</source>
        <translation>&amp;Datos…</translation>
    </message>
    <message>
        <source>Result to show</source>
        <translation>Resultado que mostrar</translation>
    </message>
    <message>
        <source>Curve to show</source>
        <translation>Curva que mostrar</translation>
    </message>
    <message>
        <source>Click to play such a build</source>
        <translation>Haga clic para reproducir un ejemplar así</translation>
    </message>
    <message>
        <source>Change the tolerances</source>
        <translation>Cambiar las tolerancias</translation>
    </message>
    <message>
        <source>Back to the design</source>
        <translation>Volver al diseño</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Build them</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Each build is off by its own amounts, within these tolerances.</source>
        <translation>Cada ejemplar tiene sus propias desviaciones, dentro de estas tolerancias.</translation>
    </message>
    <message>
        <source>%L1 of %L2 builds</source>
        <translation>%L1 de %L2 ejemplares</translation>
    </message>
    <message>
        <source>Canceled after %1.</source>
        <translation>Se canceló tras %1.</translation>
    </message>
    <message>
        <source>This build is refused. %1</source>
        <translation>Este ejemplar se rechaza. %1</translation>
    </message>
    <message>
        <source>Play build %1</source>
        <translation>Reproducir el ejemplar %1</translation>
    </message>
    <message>
        <source>This is build %1. Play &gt; The design as drawn goes back.</source>
        <translation>Este es el ejemplar %1. Para volver: Reproducir &gt; El diseño nominal.</translation>
    </message>
    <message>
        <source>Export the builds as</source>
        <translation>Exportar los ejemplares como</translation>
    </message>
    <message>
        <source>Writing the data…</source>
        <translation>Escribiendo los datos…</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ScenarioPicker</name>
    <message>
        <source>Pendulums, linkages, trebuchets and more, and machines of your own</source>
        <translation>Péndulos, mecanismos de barras, trabuquetes y más, y máquinas propias</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Your own settings</source>
        <translation>Valores personalizados</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Change this machine on the drawing board</source>
        <translation>Cambiar esta máquina en el tablero de dibujo</translation>
    </message>
    <message>
        <source>Preset %1</source>
        <translation>Caso %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::SceneView</name>
    <message>
        <source>3D view</source>
        <translation>Vista 3D</translation>
    </message>
    <message>
        <source>2D view</source>
        <translation>Vista 2D</translation>
    </message>
    <message>
        <source>Plus and minus zoom. Shift with an arrow key turns or pans.</source>
        <translation>Más y menos cambian el zoom. Mayús con una tecla de flecha gira o desplaza la vista.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::SearchAnswer</name>
    <message>
        <source>Of its builds %1 work, with a mean of %2. The plain optimum has %3, but %4 of its builds work. The safety costs %5.</source>
        <translation>Funciona el %1 de sus ejemplares, con una media de %2. El óptimo simple da %3, pero funciona el %4 de sus ejemplares. La seguridad cuesta %5.</translation>
    </message>
    <message>
        <source>%1 is %2, of at most %3.</source>
        <translation>%1 es %2, con un máximo permitido de %3.</translation>
    </message>
    <message>
        <source>%1 is %2, of at least %3.</source>
        <translation>%1 es %2, con un mínimo exigido de %3.</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>sin resultado</translation>
    </message>
    <message>
        <source>The best values, and the result&apos;s sensitivity to them</source>
        <translation>Los mejores valores, y la sensibilidad del resultado a ellos</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Debajo</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Encima</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Best found. %1: %2</source>
        <translation>Lo mejor hallado. %1: %2</translation>
    </message>
    <message>
        <source>Best so far. %1: %2</source>
        <translation>Lo mejor hasta ahora. %1: %2</translation>
    </message>
    <message>
        <source>Below and Above are the change in the result when that one parameter moves a step. In parentheses: that run is out of bounds, breaks a limit, or does not count.</source>
        <translation>Debajo y Encima son el cambio del resultado cuando solo ese parámetro se mueve un paso. Entre paréntesis: esa simulación está fuera de las cotas, incumple un límite o no cuenta.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::SearchForm</name>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The greatest</source>
        <translation>Maximizar</translation>
    </message>
    <message>
        <source>The least</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>A target for</source>
        <translation>Una meta para</translation>
    </message>
    <message>
        <source>Result to optimize</source>
        <translation>Resultado que optimizar</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>95% of the builds must work, across the tolerances</source>
        <translation>Debe funcionar el 95% de los ejemplares, con tolerancias</translation>
    </message>
    <message>
        <source>The tolerances are those of the page Scatter</source>
        <translation>Las tolerancias son las de la página Dispersión</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>Añadir parámetro</translation>
    </message>
    <message>
        <source>Add a limit</source>
        <translation>Añadir límite</translation>
    </message>
    <message>
        <source>Allow warnings</source>
        <translation>Permitir avisos</translation>
    </message>
    <message>
        <source>Let a run with warnings be the answer</source>
        <translation>Permitir que la respuesta sea una simulación con avisos</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::SearchPage</name>
    <message>
        <source>Apply and play</source>
        <translation>Aplicar y ver</translation>
    </message>
    <message>
        <source>Make the best run the experiment. Undo takes that back.</source>
        <translation>Convertir la mejor simulación en el experimento. Deshacer lo revierte.</translation>
    </message>
    <message>
        <source>Change the search</source>
        <translation>Cambiar la búsqueda</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>The other parameters keep the experiment&apos;s values.</source>
        <translation>Los demás parámetros conservan los valores del experimento.</translation>
    </message>
    <message>
        <source>It had not settled after %1.</source>
        <translation>No había convergido tras %1.</translation>
    </message>
    <message>
        <source>Settled after %1.</source>
        <translation>Convergió tras %1.</translation>
    </message>
    <message>
        <source>Canceled after %1.</source>
        <translation>Se canceló tras %1.</translation>
    </message>
    <message>
        <source>Ended after %1.</source>
        <translation>Terminó tras %1.</translation>
    </message>
    <message>
        <source>Apply the best values</source>
        <translation>Aplicar los mejores valores</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Session</name>
    <message>
        <source>This moment could not be drawn. %1</source>
        <translation>No se pudo dibujar este instante. %1</translation>
    </message>
    <message>
        <source>as shown</source>
        <translation>como la actual</translation>
    </message>
    <message>
        <source>This run is already pinned, as %1.</source>
        <translation>Esta simulación ya está fijada, como %1.</translation>
    </message>
    <message>
        <source>At most %1 runs can be pinned. Unpin one first.</source>
        <translation>Se pueden fijar a lo sumo %1 simulaciones. Suelte una primero.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Pinned as %1. Change a value to compare.</source>
        <translation>Fijada como %1. Cambie un valor para comparar.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Nombrar %1</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>Soltar todas</translation>
    </message>
    <message>
        <source>Return to %1</source>
        <translation>Volver a %1</translation>
    </message>
    <message>
        <source>The dragged point is gone, so its drags were cleared. Undo brings them back.</source>
        <translation>El punto arrastrado ya no existe, así que se borraron sus arrastres. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>Drags, pins, data or panels that no longer fit were removed. Undo brings them back.</source>
        <translation>Se quitaron los arrastres, simulaciones fijadas, datos o paneles que ya no encajan. Deshacer los recupera.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::SettingRow</name>
    <message>
        <source>Hold</source>
        <translation>Mantener</translation>
    </message>
    <message>
        <source>Parameter to hold</source>
        <translation>Parámetro que mantener</translation>
    </message>
    <message>
        <source>at</source>
        <translation>en</translation>
    </message>
    <message>
        <source>Value to hold</source>
        <translation>Valor que mantener</translation>
    </message>
    <message>
        <source>Use the experiment&apos;s value</source>
        <translation>Usar el valor del experimento</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::StatusLine</name>
    <message>
        <source>Energy balances to better than %1</source>
        <translation>Error de energía menor que %1</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Computing… %1</source>
        <translation>Calculando… %1</translation>
    </message>
    <message>
        <source>Stopped at %1. Play goes on.</source>
        <translation>Se detuvo en %1. Reproduzca para seguir.</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergió</translation>
    </message>
    <message>
        <source>Energy is off by %1</source>
        <translation>La energía se desvía un %1</translation>
    </message>
    <message>
        <source>Energy balances to %1</source>
        <translation>La energía cuadra dentro del %1</translation>
    </message>
    <message>
        <source>The last good run is shown.</source>
        <translation>Se muestra la última simulación válida.</translation>
    </message>
    <message>
        <source>Checking the accuracy…</source>
        <translation>Verificando la precisión…</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::StudyDock</name>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>This file has a study: see Study &gt; Sweep.</source>
        <translation>Este archivo tiene un estudio: vea Estudio &gt; Barrido.</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>&amp;Barrido</translation>
    </message>
    <message>
        <source>See how a result depends on one or two parameters</source>
        <translation>Ver cómo depende un resultado de uno o dos parámetros</translation>
    </message>
    <message>
        <source>&amp;Optimize</source>
        <translation>&amp;Optimizar</translation>
    </message>
    <message>
        <source>Find the values that give the best result</source>
        <translation>Hallar los valores que dan el mejor resultado</translation>
    </message>
    <message>
        <source>S&amp;catter</source>
        <translation>&amp;Dispersión</translation>
    </message>
    <message>
        <source>See what the tolerances of a build do to its results</source>
        <translation>Ver cómo afectan las tolerancias de construcción a los resultados</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Ejemplos</translation>
    </message>
    <message>
        <source>&amp;Close the study</source>
        <translation>&amp;Cerrar el estudio</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Optimize</source>
        <translation>Optimizar</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Dispersión</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::StudyExports</name>
    <message>
        <source>&amp;Figure, as SVG, PDF or PNG…</source>
        <translation>&amp;Figura, como SVG, PDF o PNG…</translation>
    </message>
    <message>
        <source>&amp;Data, as CSV…</source>
        <translation>&amp;Datos, como CSV…</translation>
    </message>
    <message>
        <source>&amp;Copy the figure</source>
        <translation>&amp;Copiar la figura</translation>
    </message>
    <message>
        <source>Export the study&apos;s figure</source>
        <translation>Exportar la figura del estudio</translation>
    </message>
    <message>
        <source>Export the study as</source>
        <translation>Exportar el estudio como</translation>
    </message>
    <message>
        <source>Export the study&apos;s data</source>
        <translation>Exportar los datos del estudio</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Filas</translation>
    </message>
    <message>
        <source>One for each run</source>
        <translation>Una por simulación</translation>
    </message>
    <message>
        <source>Time histories %1</source>
        <translation>Series temporales %1</translation>
    </message>
    <message>
        <source>Writing the data…</source>
        <translation>Escribiendo los datos…</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::StudyView</name>
    <message>
        <source>Choose what to vary and what to show, and press Run.
Then a click on the figure plays that run.</source>
        <translation>Elija qué variar y qué mostrar, y pulse Simular.
Después, un clic en la figura reproduce esa simulación.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::SweepPage</name>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Show or hide the panel&apos;s form</source>
        <translation>Mostrar u ocultar el formulario del panel</translation>
    </message>
    <message>
        <source>Panel to edit</source>
        <translation>Panel que editar</translation>
    </message>
    <message>
        <source>Add a panel, as a copy of this one</source>
        <translation>Añadir un panel, como copia de este</translation>
    </message>
    <message>
        <source>Remove this panel</source>
        <translation>Quitar este panel</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs</source>
        <translation>%L1 de %L2 simulaciones</translation>
    </message>
    <message>
        <source>These runs are of earlier settings. Run brings them up to date.</source>
        <translation>Estas simulaciones son de valores anteriores. Simular las actualiza.</translation>
    </message>
    <message>
        <source>Every run was refused. The first: %1</source>
        <translation>Se rechazaron todas las simulaciones. La primera: %1</translation>
    </message>
    <message>
        <source>Runs to compute: %L1</source>
        <translation>Simulaciones por calcular: %L1</translation>
    </message>
    <message>
        <source>%1. Run computes the rest.</source>
        <translation>%1. Simular calcula el resto.</translation>
    </message>
    <message>
        <source>%1. A click plays one.</source>
        <translation>%1. Un clic reproduce una.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Simular</translation>
    </message>
    <message>
        <source>Change the study</source>
        <translation>Cambiar el estudio</translation>
    </message>
    <message>
        <source>No panel was added.</source>
        <translation>No se añadió ningún panel.</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>Añadir un panel</translation>
    </message>
    <message>
        <source>Remove a panel</source>
        <translation>Quitar un panel</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::TablePreview</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>%1 (found)</source>
        <translation>%1 (detectado)</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>Las primeras filas de la tabla</translation>
    </message>
    <message>
        <source>&amp;Delimiter</source>
        <translation>&amp;Delimitador</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espacios</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Dos puntos</translation>
    </message>
    <message>
        <source>Decimal mar&amp;k</source>
        <translation>Separador deci&amp;mal</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Sh&amp;eet</source>
        <translation>&amp;Hoja</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>C&amp;odificación</translation>
    </message>
    <message>
        <source>The table is not understood yet. Here it is as written.</source>
        <translation>La tabla aún no se entiende. Aquí está tal como se escribió.</translation>
    </message>
    <message>
        <source>not UTF-8</source>
        <translation>no es UTF-8</translation>
    </message>
    <message>
        <source>the header is not used, as %1</source>
        <translation>el encabezado no se usa, pues %1</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>sin encabezado</translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>encabezado en la línea %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>The left and right arrow keys step, and Home restarts.</source>
        <translation>Las flechas izquierda y derecha dan un paso, e Inicio reinicia.</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::TransportBar</name>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>Re&amp;producir o pausar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>Paso a&amp;delante</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Playback speed. 1× is real time; Auto is the pace that suits the run.</source>
        <translation>Velocidad de reproducción. 1× es tiempo real; Auto es el ritmo que conviene a la simulación.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Bucle</translation>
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
        <translation>Dado: %1</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>Medido: %1</translation>
    </message>
    <message>
        <source>Uncertainty of: %1</source>
        <translation>Incertidumbre de: %1</translation>
    </message>
    <message>
        <source>Import trials from %1</source>
        <translation>Importar ensayos de %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unidad</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Unidad de %1</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::UnknownsForm</name>
    <message>
        <source>What to fit</source>
        <translation>Qué ajustar</translation>
    </message>
    <message>
        <source>Lower bound of %1</source>
        <translation>Cota inferior de %1</translation>
    </message>
    <message>
        <source>Upper bound of %1</source>
        <translation>Cota superior de %1</translation>
    </message>
    <message>
        <source>Other parameters</source>
        <translation>Otros parámetros</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
</context>
<context>
    <name>kinelab::ui::ViewArea</name>
    <message>
        <source>3D needs OpenGL 3.3, which this display does not have.</source>
        <translation>La vista 3D necesita OpenGL 3.3, que esta pantalla no tiene.</translation>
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
        <translation>Ambas</translation>
    </message>
    <message>
        <source>2D projection</source>
        <translation>Proyección 2D</translation>
    </message>
</context>
</TS>
