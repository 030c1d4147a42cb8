<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ArgumentText</name>
    <message>
        <source>Runs the compiler itself, without the driver.</source>
        <translation>Startet den Compiler selbst, ohne den Treiber.</translation>
    </message>
    <message>
        <source>The platform that this job compiles for.</source>
        <translation>Die Plattform, für die dieser Job kompiliert.</translation>
    </message>
    <message>
        <source>The other side&apos;s platform, so that host and device agree on types.</source>
        <translation>Die Plattform der anderen Seite, damit Host und Device dieselben Typen verwenden.</translation>
    </message>
    <message>
        <source>The processor to generate code for.</source>
        <translation>Der Prozessor, für den Code erzeugt wird.</translation>
    </message>
    <message>
        <source>Turns a feature of the processor on (+) or off (-).</source>
        <translation>Schaltet ein Merkmal des Prozessors ein (+) oder aus (-).</translation>
    </message>
    <message>
        <source>Writes an object file.</source>
        <translation>Schreibt eine Objektdatei.</translation>
    </message>
    <message>
        <source>Writes LLVM bitcode; machine code is generated later.</source>
        <translation>Schreibt LLVM-Bitcode; Maschinencode wird später erzeugt.</translation>
    </message>
    <message>
        <source>Writes precompiled headers.</source>
        <translation>Schreibt vorkompilierte Header.</translation>
    </message>
    <message>
        <source>Writes assembly, which for an NVIDIA GPU is PTX.</source>
        <translation>Schreibt Assemblercode, für eine NVIDIA-GPU also PTX.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>The language of the input.</source>
        <translation>Die Sprache der Eingabe.</translation>
    </message>
    <message>
        <source>The optimisation level.</source>
        <translation>Die Optimierungsstufe.</translation>
    </message>
    <message>
        <source>The level of link-time optimisation.</source>
        <translation>Die Stufe der Link-Time-Optimierung.</translation>
    </message>
    <message>
        <source>The level of code generation in the link. The last one counts.</source>
        <translation>Die Stufe der Codeerzeugung beim Linken. Die letzte gilt.</translation>
    </message>
    <message>
        <source>The language standard.</source>
        <translation>Der Sprachstandard.</translation>
    </message>
    <message>
        <source>Defines a macro.</source>
        <translation>Definiert ein Makro.</translation>
    </message>
    <message>
        <source>A folder to search for headers.</source>
        <translation>Ein Ordner, in dem Header gesucht werden.</translation>
    </message>
    <message>
        <source>A folder to search for system headers.</source>
        <translation>Ein Ordner, in dem Systemheader gesucht werden.</translation>
    </message>
    <message>
        <source>A header that is read before the source.</source>
        <translation>Ein Header, der vor der Quelldatei gelesen wird.</translation>
    </message>
    <message>
        <source>Precompiled headers that are read before the source.</source>
        <translation>Vorkompilierte Header, die vor der Quelldatei gelesen werden.</translation>
    </message>
    <message>
        <source>Writes debug information.</source>
        <translation>Schreibt Debug-Informationen.</translation>
    </message>
    <message>
        <source>Compiles the device side of the source.</source>
        <translation>Kompiliert die Device-Seite der Quelldatei.</translation>
    </message>
    <message>
        <source>Turns on OpenMP.</source>
        <translation>Schaltet OpenMP ein.</translation>
    </message>
    <message>
        <source>The host&apos;s bitcode, which says which regions are offloaded.</source>
        <translation>Der Bitcode des Hosts, der angibt, welche Regionen ausgelagert werden.</translation>
    </message>
    <message>
        <source>Lets device code call into other files, at the cost of a device link.</source>
        <translation>Erlaubt Device-Code Aufrufe in andere Dateien, erfordert aber einen Device-Link.</translation>
    </message>
    <message>
        <source>Device code to embed in the host object.</source>
        <translation>Device-Code, der in das Host-Objekt eingebettet wird.</translation>
    </message>
    <message>
        <source>A device library, of which only what is used is kept.</source>
        <translation>Eine Device-Bibliothek, von der nur das Verwendete übernommen wird.</translation>
    </message>
    <message>
        <source>The unit ID, which ties a source&apos;s host and device code together.</source>
        <translation>Die Unit-ID, die Host- und Device-Code einer Quelldatei verbindet.</translation>
    </message>
    <message>
        <source>Ignores libraries that pragmas name, since they are for the host.</source>
        <translation>Ignoriert in Pragmas genannte Bibliotheken, da sie für den Host bestimmt sind.</translation>
    </message>
    <message>
        <source>Lists the files that were read, so that a change to one is noticed.</source>
        <translation>Listet die gelesenen Dateien auf, damit Änderungen bemerkt werden.</translation>
    </message>
    <message>
        <source>An option for LLVM&apos;s optimiser or back end.</source>
        <translation>Eine Option für den Optimierer oder das Backend von LLVM.</translation>
    </message>
    <message>
        <source>The entries of the bundle, in the order of the inputs.</source>
        <translation>Die Einträge des Bundles, in der Reihenfolge der Eingaben.</translation>
    </message>
    <message>
        <source>A device image to put into the package.</source>
        <translation>Ein Device-Image für das Paket.</translation>
    </message>
    <message>
        <source>Passes an argument on to the device linker.</source>
        <translation>Reicht ein Argument an den Device-Linker weiter.</translation>
    </message>
    <message>
        <source>The linker that makes the host&apos;s binary.</source>
        <translation>Der Linker, der die Binärdatei des Hosts erzeugt.</translation>
    </message>
    <message>
        <source>Makes a symbol that nothing defines an error.</source>
        <translation>Macht ein nirgends definiertes Symbol zum Fehler.</translation>
    </message>
    <message>
        <source>Makes a shared object, which an AMD code object also is.</source>
        <translation>Erzeugt ein Shared Object; auch ein AMD-Codeobjekt ist eines.</translation>
    </message>
    <message>
        <source>A folder in which the program finds libraries when it starts.</source>
        <translation>Ein Ordner, in dem das Programm beim Start Bibliotheken findet.</translation>
    </message>
    <message>
        <source>A folder to search for libraries.</source>
        <translation>Ein Ordner, in dem Bibliotheken gesucht werden.</translation>
    </message>
    <message>
        <source>A library to link.</source>
        <translation>Eine zu linkende Bibliothek.</translation>
    </message>
    <message>
        <source>Controls a warning, or passes arguments on to another tool.</source>
        <translation>Steuert eine Warnung oder reicht Argumente an ein anderes Werkzeug weiter.</translation>
    </message>
    <message>
        <source>Origin: %1</source>
        <translation>Herkunft: %1</translation>
    </message>
    <message>
        <source>%1, and %2 turned off</source>
        <translation>%1, und %2 ausgeschaltet</translation>
    </message>
    <message>
        <source>It is new.</source>
        <translation>Er ist neu.</translation>
    </message>
    <message>
        <source>It is gone.</source>
        <translation>Er ist weggefallen.</translation>
    </message>
</context>
<context>
    <name>FarPathDialog</name>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>The folder above</source>
        <translation>Der Ordner darüber</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 gibt es schon.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Nothing is here.</source>
        <translation>Hier ist nichts.</translation>
    </message>
</context>
<context>
    <name>GraphPainter</name>
    <message>
        <source>Job graph</source>
        <translation>Jobgraph</translation>
    </message>
    <message>
        <source>Shared headers</source>
        <translation>Gemeinsame Header</translation>
    </message>
    <message>
        <source>%1 jobs</source>
        <translation>%1 Jobs</translation>
    </message>
</context>
<context>
    <name>JobText</name>
    <message>
        <source>Prelude</source>
        <translation>Vorspann</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Codegen</source>
        <translation>Codeerzeugung</translation>
    </message>
    <message>
        <source>Assemble</source>
        <translation>Assemblieren</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Packen</translation>
    </message>
    <message>
        <source>Device link</source>
        <translation>Device-Link</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Einbetten</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Linken</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivieren</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>aus dem Cache</translation>
    </message>
    <message>
        <source>ran</source>
        <translation>ausgeführt</translation>
    </message>
    <message>
        <source>will run</source>
        <translation>wird ausgeführt</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>runs (%1)</source>
        <translation>läuft (%1)</translation>
    </message>
    <message>
        <source>from the cache (%1)</source>
        <translation>aus dem Cache (%1)</translation>
    </message>
    <message>
        <source>runs if its inputs change (%1)</source>
        <translation>läuft, falls sich die Eingaben ändern (%1)</translation>
    </message>
    <message>
        <source>host plugin</source>
        <translation>Host-Plugin</translation>
    </message>
    <message>
        <source>host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>all archs</source>
        <translation>alle Archs</translation>
    </message>
    <message>
        <source>Runs inside %1.</source>
        <translation>Läuft innerhalb von %1.</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>Why it ran: %1</source>
        <translation>Grund der Ausführung: %1</translation>
    </message>
    <message>
        <source>%1, %2 at its peak</source>
        <translation>%1, höchstens %2</translation>
    </message>
    <message>
        <source>Next build: %1</source>
        <translation>Nächster Build: %1</translation>
    </message>
    <message>
        <source>It is up to date.</source>
        <translation>Er ist aktuell.</translation>
    </message>
    <message>
        <source>Predicted by a dry run on stand-ins, so the real command may differ.</source>
        <translation>Durch einen Probelauf mit Platzhaltern vorhergesagt; der echte Befehl kann abweichen.</translation>
    </message>
    <message>
        <source>Ran on the Slurm node %1.</source>
        <translation>Lief auf dem Slurm-Knoten %1.</translation>
    </message>
    <message>
        <source>Handed to Slurm.</source>
        <translation>An Slurm übergeben.</translation>
    </message>
    <message>
        <source>Stopped after %1</source>
        <translation>Nach %1 angehalten</translation>
    </message>
    <message>
        <source>Built in %1</source>
        <translation>In %1 gebaut</translation>
    </message>
    <message>
        <source>The build failed after %1</source>
        <translation>Der Build ist nach %1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 ran</source>
        <translation>%1 ausgeführt</translation>
    </message>
    <message>
        <source>%1 from the cache</source>
        <translation>%1 aus dem Cache</translation>
    </message>
    <message>
        <source>%1 up to date</source>
        <translation>%1 aktuell</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>warnings: %1</source>
        <translation>Warnungen: %1</translation>
    </message>
    <message>
        <source>locally</source>
        <translation>lokal</translation>
    </message>
    <message>
        <source>Preprocess</source>
        <translation>Präprozessor</translation>
    </message>
    <message>
        <source>Its headers have not been examined yet, so it may turn out shorter.</source>
        <translation>Seine Header sind noch nicht untersucht, daher kann er kürzer ausfallen.</translation>
    </message>
</context>
<context>
    <name>KernelText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Occupancy: %1 with blocks of %2</source>
        <translation>Auslastung: %1 mit Blöcken zu %2</translation>
    </message>
    <message>
        <source>Occupancy: %1 with blocks of %2, limited by %3</source>
        <translation>Auslastung: %1 mit Blöcken zu %2, begrenzt durch %3</translation>
    </message>
    <message>
        <source>More problems: %1. &apos;fatline inspect --kernels&apos; prints them all.</source>
        <translation>Weitere Probleme: %1. &apos;fatline inspect --kernels&apos; gibt alle aus.</translation>
    </message>
</context>
<context>
    <name>OwnPrograms</name>
    <message>
        <source>Your editor could not be started. Name it in Edit › Preferences.</source>
        <translation>Ihr Editor ließ sich nicht starten. Geben Sie ihn unter Bearbeiten › Optionen an.</translation>
    </message>
    <message>
        <source>No terminal could be started. Name yours in Edit › Preferences.</source>
        <translation>Kein Terminal ließ sich starten. Geben Sie Ihres unter Bearbeiten › Optionen an.</translation>
    </message>
</context>
<context>
    <name>RunSettings</name>
    <message>
        <source>A quote in the arguments is not closed.</source>
        <translation>Ein Anführungszeichen in den Argumenten ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>Write “%1” as NAME=VALUE.</source>
        <translation>Schreiben Sie „%1“ als NAME=WERT.</translation>
    </message>
    <message>
        <source>A quote in the prefix is not closed.</source>
        <translation>Ein Anführungszeichen im Präfix ist nicht geschlossen.</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>the build was stopped</source>
        <translation>der Build wurde angehalten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; failed</source>
        <translation>&apos;%1&apos; ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>it did not compile, so its jobs run without it</source>
        <translation>er ließ sich nicht kompilieren, daher laufen seine Jobs ohne ihn</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the old output of an earlier build, left in place</source>
        <translation>&apos;%1&apos; ist die alte Ausgabe eines früheren Builds und blieb liegen</translation>
    </message>
    <message>
        <source>its output does not pass the check for these settings</source>
        <translation>die Ausgabe besteht die Prüfung für diese Einstellungen nicht</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changed while the build ran</source>
        <translation>&apos;%1&apos; wurde während des Builds geändert</translation>
    </message>
    <message>
        <source>Build again, so that the output has the change.</source>
        <translation>Bauen Sie erneut, damit die Ausgabe die Änderung enthält.</translation>
    </message>
    <message>
        <source>the command has &apos;%1&apos; in place of &apos;%2&apos;</source>
        <translation>der Befehl enthält &apos;%1&apos; statt &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the command now has &apos;%1&apos;</source>
        <translation>der Befehl enthält jetzt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the command no longer has &apos;%1&apos;</source>
        <translation>der Befehl enthält &apos;%1&apos; nicht mehr</translation>
    </message>
    <message>
        <source>the tool &apos;%1&apos; changed</source>
        <translation>das Werkzeug &apos;%1&apos; hat sich geändert</translation>
    </message>
    <message>
        <source>the tool is now &apos;%1&apos;</source>
        <translation>das Werkzeug ist jetzt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the environment variable %1 changed</source>
        <translation>die Umgebungsvariable %1 hat sich geändert</translation>
    </message>
    <message>
        <source>the project&apos;s folder moved</source>
        <translation>der Projektordner wurde verschoben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changed while the last build ran</source>
        <translation>&apos;%1&apos; wurde während des letzten Builds geändert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was replaced by another file, which renames its OpenMP kernels</source>
        <translation>&apos;%1&apos; wurde durch eine andere Datei ersetzt, was ihre OpenMP-Kernel umbenennt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is gone</source>
        <translation>&apos;%1&apos; ist verschwunden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changed</source>
        <translation>&apos;%1&apos; hat sich geändert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is new</source>
        <translation>&apos;%1&apos; ist neu</translation>
    </message>
    <message>
        <source>the command changed</source>
        <translation>der Befehl hat sich geändert</translation>
    </message>
    <message>
        <source>the files that it reads are not all known</source>
        <translation>nicht alle gelesenen Dateien sind bekannt</translation>
    </message>
    <message>
        <source>it has not been built yet</source>
        <translation>noch nicht gebaut</translation>
    </message>
    <message>
        <source>the record of its last run is incomplete</source>
        <translation>die Aufzeichnung des letzten Laufs ist unvollständig</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>&apos;%1&apos; fehlt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was overwritten</source>
        <translation>&apos;%1&apos; wurde überschrieben</translation>
    </message>
    <message>
        <source>%1 ended without an error, but did not write &apos;%2&apos;</source>
        <translation>%1 endete ohne Fehler, hat aber &apos;%2&apos; nicht geschrieben</translation>
    </message>
    <message>
        <source>it is defined here</source>
        <translation>hier definiert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no kernels</source>
        <translation>&apos;%1&apos; hat keine Kernel</translation>
    </message>
    <message>
        <source>It is built for GPUs, but nothing that was linked holds a kernel or a target region, so it all runs on the host.</source>
        <translation>Es ist für GPUs gebaut, doch nichts Gelinktes enthält einen Kernel oder eine Target-Region, daher läuft alles auf dem Host.</translation>
    </message>
    <message>
        <source>Check that the files with kernels are in &apos;sources&apos;, and that their model is not &quot;host&quot;.</source>
        <translation>Prüfen Sie, ob die Dateien mit Kerneln in &apos;sources&apos; stehen und ihr Modell nicht &quot;host&quot; ist.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>the %1 code in &apos;%2&apos; lacks kernels that its inputs hold: %3</source>
        <translation>dem %1-Code in &apos;%2&apos; fehlen Kernel, die seine Eingaben enthalten: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no image for %2</source>
        <translation>&apos;%1&apos; hat kein Image für %2</translation>
    </message>
    <message>
        <source>The link reported success, but a launch of these kernels would fail on that GPU.</source>
        <translation>Das Linken meldete Erfolg, doch ein Start dieser Kernel würde auf dieser GPU scheitern.</translation>
    </message>
    <message>
        <source>Look in &apos;offload_linker_args&apos; and &apos;link_flags&apos; for what drops or hides symbols or sections; &apos;fatline plan&apos; shows the link&apos;s commands.</source>
        <translation>Suchen Sie in &apos;offload_linker_args&apos; und &apos;link_flags&apos;, was Symbole oder Sektionen entfernt oder verbirgt; &apos;fatline plan&apos; zeigt die Link-Befehle.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; also holds finished code for %2, from &apos;%3&apos;</source>
        <translation>&apos;%1&apos; enthält auch fertigen Code für %2, aus &apos;%3&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds code for %2, which is not in &apos;archs&apos;</source>
        <translation>&apos;%1&apos; enthält Code für %2, das nicht in &apos;archs&apos; steht</translation>
    </message>
    <message>
        <source>It may hold only some of the kernels, so the program could start on that GPU and fail later.</source>
        <translation>Er enthält womöglich nur einige Kernel, sodass das Programm auf dieser GPU starten und später scheitern könnte.</translation>
    </message>
    <message>
        <source>Name GPUs only in &apos;archs&apos;, not in flags. If a static library brings the code, name it in &apos;objects&apos; so that Fatline can read it.</source>
        <translation>Nennen Sie GPUs nur in &apos;archs&apos;, nicht in Flags. Bringt eine statische Bibliothek den Code mit, nennen Sie sie in &apos;objects&apos;, damit Fatline sie lesen kann.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined twice in device code</source>
        <translation>&apos;%1&apos; ist im Device-Code zweimal definiert</translation>
    </message>
    <message>
        <source>This linker took one of the two definitions without a word.</source>
        <translation>Dieser Linker hat stillschweigend eine der beiden Definitionen genommen.</translation>
    </message>
    <message>
        <source>Keep one definition, or mark it inline or static if it is in a header.</source>
        <translation>Behalten Sie eine Definition, oder markieren Sie sie als inline oder static, wenn sie in einem Header steht.</translation>
    </message>
    <message>
        <source>host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>CPU plugin</source>
        <translation>CPU-Plugin</translation>
    </message>
    <message>
        <source>everywhere</source>
        <translation>überall</translation>
    </message>
    <message>
        <source>every GPU</source>
        <translation>jede GPU</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>&quot;Local memory&quot; is AMD&apos;s name for __shared__ memory (LDS). The kernel declares %1 bytes of it, and a block on this GPU can have %2.</source>
        <translation>„Local memory“ ist AMDs Name für __shared__-Speicher (LDS). Der Kernel deklariert %1 Bytes davon, ein Block auf dieser GPU kann %2 haben.</translation>
    </message>
    <message>
        <source>Shrink the __shared__ arrays to %2 bytes or less in all. A define in a device table can give each GPU its own tile size.</source>
        <translation>Verkleinern Sie die __shared__-Arrays auf insgesamt höchstens %2 Bytes. Ein Define in einer Device-Tabelle kann jeder GPU eine eigene Kachelgröße geben.</translation>
    </message>
    <message>
        <source>The kernel declares %1 bytes of __shared__ memory, and NVIDIA GPUs allow %2 in arrays of a fixed size.</source>
        <translation>Der Kernel deklariert %1 Bytes __shared__-Speicher, NVIDIA-GPUs erlauben %2 in Arrays fester Größe.</translation>
    </message>
    <message>
        <source>Shrink the __shared__ arrays to %2 bytes or less in all, or use extern __shared__ memory and raise its limit with cudaFuncSetAttribute.</source>
        <translation>Verkleinern Sie die __shared__-Arrays auf insgesamt höchstens %2 Bytes, oder verwenden Sie extern __shared__ und erhöhen Sie die Grenze mit cudaFuncSetAttribute.</translation>
    </message>
    <message>
        <source>The function&apos;s local variables take %1 bytes in each thread, and this GPU allows %2.</source>
        <translation>Die lokalen Variablen der Funktion belegen %1 Bytes pro Thread, diese GPU erlaubt %2.</translation>
    </message>
    <message>
        <source>Move the large local arrays to memory that the host allocates.</source>
        <translation>Verlegen Sie die großen lokalen Arrays in Speicher, den der Host anlegt.</translation>
    </message>
    <message>
        <source>The kernel&apos;s arguments take %1 bytes, and a launch can pass %2.</source>
        <translation>Die Argumente des Kernels belegen %1 Bytes, ein Start kann %2 übergeben.</translation>
    </message>
    <message>
        <source>Copy the large argument to device memory, and pass a pointer to it.</source>
        <translation>Kopieren Sie das große Argument in den Device-Speicher und übergeben Sie einen Zeiger darauf.</translation>
    </message>
    <message>
        <source>The __constant__ variables take %1 bytes together, and NVIDIA GPUs have %2.</source>
        <translation>Die __constant__-Variablen belegen zusammen %1 Bytes, NVIDIA-GPUs haben %2.</translation>
    </message>
    <message>
        <source>Declare the largest of them __device__ instead.</source>
        <translation>Deklarieren Sie die größte stattdessen als __device__.</translation>
    </message>
    <message>
        <source>The function needs %1 registers, and may have %2.</source>
        <translation>Die Funktion braucht %1 Register und darf %2 haben.</translation>
    </message>
    <message>
        <source>Lower the kernel&apos;s __launch_bounds__, or split the kernel.</source>
        <translation>Senken Sie die __launch_bounds__ des Kernels, oder teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>This builtin or instruction exists on some GPUs only, and not on %1. The file is compiled for every GPU in &apos;archs&apos;.</source>
        <translation>Dieses Builtin oder diesen Befehl gibt es nur auf manchen GPUs, nicht auf %1. Die Datei wird für jede GPU in &apos;archs&apos; kompiliert.</translation>
    </message>
    <message>
        <source>Guard it with &apos;%1&apos; and give the others another path, or remove %2 from &apos;archs&apos;.</source>
        <translation>Schützen Sie die Stelle mit &apos;%1&apos; und geben Sie den anderen einen anderen Weg, oder entfernen Sie %2 aus &apos;archs&apos;.</translation>
    </message>
    <message>
        <source>A variable without __device__ lives in the host&apos;s memory, which device code cannot name.</source>
        <translation>Eine Variable ohne __device__ liegt im Speicher des Hosts, den Device-Code nicht ansprechen kann.</translation>
    </message>
    <message>
        <source>Pass its value to the kernel, or declare it constexpr, __constant__ or __device__.</source>
        <translation>Übergeben Sie ihren Wert an den Kernel, oder deklarieren Sie sie als constexpr, __constant__ oder __device__.</translation>
    </message>
    <message>
        <source>A function without __device__ is compiled for the host only, so device code cannot call it.</source>
        <translation>Eine Funktion ohne __device__ wird nur für den Host kompiliert, Device-Code kann sie nicht aufrufen.</translation>
    </message>
    <message>
        <source>The function belongs to a host library: call it from host code, and pass its result to the kernel.</source>
        <translation>Die Funktion gehört zu einer Host-Bibliothek: Rufen Sie sie im Host-Code auf und übergeben Sie das Ergebnis an den Kernel.</translation>
    </message>
    <message>
        <source>Mark the function __host__ __device__.</source>
        <translation>Markieren Sie die Funktion als __host__ __device__.</translation>
    </message>
    <message>
        <source>A __device__ function is compiled for the GPU only, so host code cannot call it.</source>
        <translation>Eine __device__-Funktion wird nur für die GPU kompiliert, Host-Code kann sie nicht aufrufen.</translation>
    </message>
    <message>
        <source>%1 is an option for the CPU, and &apos;flags&apos; go to the GPU&apos;s compile too.</source>
        <translation>%1 ist eine Option für die CPU, und &apos;flags&apos; gelten auch beim Kompilieren für die GPU.</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; from &apos;flags&apos; to &apos;host_flags&apos;.</source>
        <translation>Verschieben Sie &quot;%1&quot; von &apos;flags&apos; nach &apos;host_flags&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to NVIDIA&apos;s CUDA, and this file is compiled for AMD GPUs.</source>
        <translation>&apos;%1&apos; gehört zu NVIDIAs CUDA, und diese Datei wird für AMD-GPUs kompiliert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to AMD&apos;s HIP, and this file is compiled for NVIDIA GPUs.</source>
        <translation>&apos;%1&apos; gehört zu AMDs HIP, und diese Datei wird für NVIDIA-GPUs kompiliert.</translation>
    </message>
    <message>
        <source>This inline assembly is for the other vendor&apos;s GPUs, and the file is compiled for %1.</source>
        <translation>Dieser Inline-Assembler ist für GPUs des anderen Herstellers, und die Datei wird für %1 kompiliert.</translation>
    </message>
    <message>
        <source>Keep it under &apos;#ifdef %1&apos;, and give this GPU another path.</source>
        <translation>Stellen Sie ihn unter &apos;#ifdef %1&apos;, und geben Sie dieser GPU einen anderen Weg.</translation>
    </message>
    <message>
        <source>Unlike CUDA&apos;s, HIP&apos;s keywords and functions come from a header that each file must include.</source>
        <translation>Anders als bei CUDA stammen die Schlüsselwörter und Funktionen von HIP aus einem Header, den jede Datei einbinden muss.</translation>
    </message>
    <message>
        <source>Add &apos;#include &lt;hip/hip_runtime.h&gt;&apos; at the top of %1.</source>
        <translation>Fügen Sie am Anfang von %1 &apos;#include &lt;hip/hip_runtime.h&gt;&apos; ein.</translation>
    </message>
    <message>
        <source>%1 holds HIP or CUDA code, but its model is &apos;%2&apos;.</source>
        <translation>%1 enthält HIP- oder CUDA-Code, hat aber das Modell &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Set model = &quot;hip&quot; or &quot;cuda&quot;, and &apos;archs&apos;, in %1.</source>
        <translation>Setzen Sie model = &quot;hip&quot; oder &quot;cuda&quot; sowie &apos;archs&apos; in %1.</translation>
    </message>
    <message>
        <source>Set model = &quot;%1&quot; in %2.</source>
        <translation>Setzen Sie model = &quot;%1&quot; in %2.</translation>
    </message>
    <message>
        <source>The project has this header in &apos;%1&apos;, which is not searched.</source>
        <translation>Das Projekt hat diesen Header in &apos;%1&apos;, wo nicht gesucht wird.</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; to &apos;%2&apos; in %3.</source>
        <translation>Fügen Sie &quot;%1&quot; zu &apos;%2&apos; in %3 hinzu.</translation>
    </message>
    <message>
        <source>No library has this symbol. The device link of clang&apos;s classic driver, or of nvcc, makes it for each rdc object, and this object did not take part in one.</source>
        <translation>Keine Bibliothek hat dieses Symbol. Der Device-Link des klassischen clang-Treibers oder von nvcc erzeugt es für jedes rdc-Objekt, und dieses Objekt war an keinem beteiligt.</translation>
    </message>
    <message>
        <source>List the object or archive in &apos;objects&apos;, not in &apos;libraries&apos; or &apos;link_flags&apos;, so that Fatline links its device code. All rdc inputs must come from one &apos;driver&apos;.</source>
        <translation>Nennen Sie das Objekt oder Archiv in &apos;objects&apos;, nicht in &apos;libraries&apos; oder &apos;link_flags&apos;, damit Fatline seinen Device-Code linkt. Alle rdc-Eingaben müssen vom selben &apos;driver&apos; stammen.</translation>
    </message>
    <message>
        <source>The library &apos;%1&apos; is linked but lacks this symbol, so it is from another release than the headers.</source>
        <translation>Die Bibliothek &apos;%1&apos; wird gelinkt, hat dieses Symbol aber nicht; sie stammt also aus einer anderen Version als die Header.</translation>
    </message>
    <message>
        <source>Point &apos;include_dirs&apos;, &apos;library_dirs&apos; and the SDK folders at one release.</source>
        <translation>Richten Sie &apos;include_dirs&apos;, &apos;library_dirs&apos; und die SDK-Ordner auf dieselbe Version.</translation>
    </message>
    <message>
        <source>It is part of the library &apos;%1&apos;, which is not linked.</source>
        <translation>Es gehört zur Bibliothek &apos;%1&apos;, die nicht gelinkt wird.</translation>
    </message>
    <message>
        <source>Target &apos;%1&apos; is an executable, and none of its files defines main.</source>
        <translation>Das Ziel &apos;%1&apos; ist ein Programm, und keine seiner Dateien definiert main.</translation>
    </message>
    <message>
        <source>Add the file with main to &apos;sources&apos;, or set type = &quot;static&quot; in %1 if it is a library.</source>
        <translation>Fügen Sie die Datei mit main zu &apos;sources&apos; hinzu, oder setzen Sie type = &quot;static&quot; in %1, wenn es eine Bibliothek ist.</translation>
    </message>
    <message>
        <source>%1 is compiled as C, and C++ code asks for the function by its C++ name.</source>
        <translation>%1 wird als C kompiliert, und C++-Code verlangt die Funktion unter ihrem C++-Namen.</translation>
    </message>
    <message>
        <source>Declare it extern &quot;C&quot; in the C++ code.</source>
        <translation>Deklarieren Sie sie im C++-Code als extern &quot;C&quot;.</translation>
    </message>
    <message>
        <source>Target &apos;%1&apos; defines it, and is not linked into &apos;%2&apos;.</source>
        <translation>Das Ziel &apos;%1&apos; definiert es und wird nicht in &apos;%2&apos; gelinkt.</translation>
    </message>
    <message>
        <source>The linker looked for lib%1.so and lib%1.a in &apos;library_dirs&apos; and the system&apos;s folders.</source>
        <translation>Der Linker hat lib%1.so und lib%1.a in &apos;library_dirs&apos; und den Systemordnern gesucht.</translation>
    </message>
    <message>
        <source>Install it, or add its folder to &apos;library_dirs&apos;. A target of this project belongs in &apos;uses&apos;, and a file in &apos;objects&apos;.</source>
        <translation>Installieren Sie sie, oder fügen Sie ihren Ordner zu &apos;library_dirs&apos; hinzu. Ein Ziel dieses Projekts gehört in &apos;uses&apos;, eine Datei in &apos;objects&apos;.</translation>
    </message>
    <message>
        <source>The source is most likely right: clang declares a kernel of another file as an ordinary function in PTX, and nvlink refuses that. Linking the device code as bitcode avoids it.</source>
        <translation>Der Quelltext ist sehr wahrscheinlich richtig: clang deklariert den Kernel einer anderen Datei in PTX als gewöhnliche Funktion, und nvlink lehnt das ab. Linken des Device-Codes als Bitcode vermeidet das.</translation>
    </message>
    <message>
        <source>Add &quot;-foffload-lto&quot; to &apos;flags&apos; and &apos;link_flags&apos; in %1.</source>
        <translation>Fügen Sie &quot;-foffload-lto&quot; zu &apos;flags&apos; und &apos;link_flags&apos; in %1 hinzu.</translation>
    </message>
    <message>
        <source>An input was built with another CUDA release than the one that links it.</source>
        <translation>Eine Eingabe wurde mit einer anderen CUDA-Version gebaut als der, die sie linkt.</translation>
    </message>
    <message>
        <source>Set &apos;cuda_path&apos; to the toolkit that built it, or rebuild it with this one.</source>
        <translation>Setzen Sie &apos;cuda_path&apos; auf das Toolkit, das sie gebaut hat, oder bauen Sie sie mit diesem neu.</translation>
    </message>
    <message>
        <source>The code is PTX %1, and this toolkit&apos;s ptxas reads up to %2.</source>
        <translation>Der Code ist PTX %1, und das ptxas dieses Toolkits liest bis %2.</translation>
    </message>
    <message>
        <source>Set &apos;cuda_path&apos; to a newer toolkit, and remove any flag that chooses the PTX version.</source>
        <translation>Setzen Sie &apos;cuda_path&apos; auf ein neueres Toolkit, und entfernen Sie jedes Flag, das die PTX-Version wählt.</translation>
    </message>
    <message>
        <source>The inputs were compiled for different AMD code object versions.</source>
        <translation>Die Eingaben wurden für verschiedene AMD-Codeobjekt-Versionen kompiliert.</translation>
    </message>
    <message>
        <source>Build all of them with one clang and the same -mcode-object-version in &apos;flags&apos;.</source>
        <translation>Bauen Sie alle mit einem clang und derselben -mcode-object-version in &apos;flags&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from the device libraries, and %2 leaves them out.</source>
        <translation>&apos;%1&apos; stammt aus den Device-Bibliotheken, und %2 lässt sie weg.</translation>
    </message>
    <message>
        <source>Remove %1 from %2.</source>
        <translation>Entfernen Sie %1 aus %2.</translation>
    </message>
    <message>
        <source>Set &apos;toolchain&apos; and the SDK folders (&apos;hip_path&apos;, &apos;device_lib_path&apos;, &apos;cuda_path&apos;, &apos;openmp_path&apos;) to one release; &apos;fatline doctor&apos; lists what is installed. Rebuild prebuilt objects with it.</source>
        <translation>Setzen Sie &apos;toolchain&apos; und die SDK-Ordner (&apos;hip_path&apos;, &apos;device_lib_path&apos;, &apos;cuda_path&apos;, &apos;openmp_path&apos;) auf dieselbe Version; &apos;fatline doctor&apos; zeigt, was installiert ist. Bauen Sie vorgebaute Objekte damit neu.</translation>
    </message>
    <message>
        <source>The definition is in %1. Without relocatable device code (rdc), the device code of each file is linked alone, so one file cannot use another&apos;s.</source>
        <translation>Die Definition steht in %1. Ohne verschiebbaren Device-Code (rdc) wird der Device-Code jeder Datei einzeln gelinkt, sodass keine den einer anderen nutzen kann.</translation>
    </message>
    <message>
        <source>Set rdc = true in %1.</source>
        <translation>Setzen Sie rdc = true in %1.</translation>
    </message>
    <message>
        <source>The definition is in %1, but its device code is already final, so no other device code can link to it.</source>
        <translation>Die Definition steht in %1, doch dessen Device-Code ist schon fertig gelinkt, sodass kein anderer Device-Code darauf verweisen kann.</translation>
    </message>
    <message>
        <source>Set device_link = false in %1.</source>
        <translation>Setzen Sie device_link = false in %1.</translation>
    </message>
    <message>
        <source>Rebuild %1 with -fgpu-rdc.</source>
        <translation>Bauen Sie %1 mit -fgpu-rdc neu.</translation>
    </message>
    <message>
        <source>%1 is compiled for %2 too, but defines it only for %3: an #if leaves it out.</source>
        <translation>%1 wird auch für %2 kompiliert, definiert es aber nur für %3: Ein #if lässt es weg.</translation>
    </message>
    <message>
        <source>Define it for %1 too, or put its uses under the same condition.</source>
        <translation>Definieren Sie es auch für %1, oder stellen Sie seine Verwendungen unter dieselbe Bedingung.</translation>
    </message>
    <message>
        <source>%1 defines it for %2, and has no code for %3.</source>
        <translation>%1 definiert es für %2 und hat keinen Code für %3.</translation>
    </message>
    <message>
        <source>Rebuild %1 for %2 too, or remove %2 from &apos;archs&apos;.</source>
        <translation>Bauen Sie %1 auch für %2, oder entfernen Sie %2 aus &apos;archs&apos;.</translation>
    </message>
    <message>
        <source>Device code asks for &apos;%1&apos;, but what %2 defines is &apos;%3&apos;.</source>
        <translation>Device-Code verlangt &apos;%1&apos;, aber %2 definiert &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>Make the declaration agree with the definition in its parameters, its namespace and extern &quot;C&quot;; a template needs its definition in the header.</source>
        <translation>Gleichen Sie Deklaration und Definition in Parametern, Namensraum und extern &quot;C&quot; an; ein Template braucht seine Definition im Header.</translation>
    </message>
    <message>
        <source>Its definition in %1 is static, so only that file can use it.</source>
        <translation>Die Definition in %1 ist static, daher kann nur diese Datei sie nutzen.</translation>
    </message>
    <message>
        <source>Remove &apos;static&apos; from the definition.</source>
        <translation>Entfernen Sie &apos;static&apos; aus der Definition.</translation>
    </message>
    <message>
        <source>It is defined in %1, which is compiled for the host only.</source>
        <translation>Es ist in %1 definiert, das nur für den Host kompiliert wird.</translation>
    </message>
    <message>
        <source>Move it to a file with device code, or set &apos;model&apos; in %1.</source>
        <translation>Verschieben Sie es in eine Datei mit Device-Code, oder setzen Sie &apos;model&apos; in %1.</translation>
    </message>
    <message>
        <source>Its definition in %1 is not marked as device code, so it exists on the host only.</source>
        <translation>Die Definition in %1 ist nicht als Device-Code markiert und existiert daher nur auf dem Host.</translation>
    </message>
    <message>
        <source>Put the definition between &apos;#pragma omp declare target&apos; and &apos;#pragma omp end declare target&apos;.</source>
        <translation>Stellen Sie die Definition zwischen &apos;#pragma omp declare target&apos; und &apos;#pragma omp end declare target&apos;.</translation>
    </message>
    <message>
        <source>Mark the definition __host__ __device__.</source>
        <translation>Markieren Sie die Definition als __host__ __device__.</translation>
    </message>
    <message>
        <source>With device_link = true the link is partial only for the host: the device link is final, so it needs every device symbol now. Host code that names a device variable counts as a use.</source>
        <translation>Mit device_link = true wird nur für den Host teilweise gelinkt: Der Device-Link ist endgültig und braucht jetzt jedes Device-Symbol. Host-Code, der eine Device-Variable nennt, zählt als Verwendung.</translation>
    </message>
    <message>
        <source>Add the file that defines it to &apos;sources&apos; or &apos;objects&apos; in %1, or set device_link = false and leave the device link to the program.</source>
        <translation>Fügen Sie die definierende Datei zu &apos;sources&apos; oder &apos;objects&apos; in %1 hinzu, oder setzen Sie device_link = false und überlassen Sie den Device-Link dem Programm.</translation>
    </message>
    <message>
        <source>This file does not define it, and without relocatable device code (rdc) its device code is linked alone. No definition was recognised in the other sources either.</source>
        <translation>Diese Datei definiert es nicht, und ohne verschiebbaren Device-Code (rdc) wird ihr Device-Code einzeln gelinkt. Auch in den anderen Quelldateien wurde keine Definition erkannt.</translation>
    </message>
    <message>
        <source>Define it in this file or a header. If another file defines it, list that in &apos;sources&apos; and set rdc = true in %1.</source>
        <translation>Definieren Sie es in dieser Datei oder einem Header. Definiert es eine andere Datei, nennen Sie diese in &apos;sources&apos; und setzen Sie rdc = true in %1.</translation>
    </message>
    <message>
        <source>None of the inputs defines it for %1. Host libraries, most of the C library among them, have no device code.</source>
        <translation>Keine der Eingaben definiert es für %1. Host-Bibliotheken, darunter der Großteil der C-Bibliothek, haben keinen Device-Code.</translation>
    </message>
    <message>
        <source>Add what defines it to &apos;sources&apos;, &apos;objects&apos; or &apos;uses&apos; in %1, or use it from host code only.</source>
        <translation>Fügen Sie das Definierende zu &apos;sources&apos;, &apos;objects&apos; oder &apos;uses&apos; in %1 hinzu, oder verwenden Sie es nur im Host-Code.</translation>
    </message>
    <message>
        <source>The device code of each of these defines it: %1. With rdc, and always with OpenMP, they are linked together, so only one may.</source>
        <translation>Der Device-Code jeder dieser Dateien definiert es: %1. Mit rdc, und bei OpenMP immer, werden sie zusammengelinkt, daher darf es nur eine.</translation>
    </message>
    <message>
        <source>Keep one definition and declare it in the other files, or make each one static.</source>
        <translation>Behalten Sie eine Definition und deklarieren Sie es in den anderen Dateien, oder machen Sie jede static.</translation>
    </message>
    <message>
        <source>If the definition is in a header, mark it inline or static, or move it to one source. Otherwise leave out one of these files.</source>
        <translation>Steht die Definition in einem Header, markieren Sie sie als inline oder static, oder verschieben Sie sie in eine Quelldatei. Andernfalls lassen Sie eine dieser Dateien weg.</translation>
    </message>
    <message>
        <source>referenced by %1</source>
        <translation>verwendet von %1</translation>
    </message>
    <message>
        <source>defined in %1</source>
        <translation>definiert in %1</translation>
    </message>
    <message>
        <source>included from here</source>
        <translation>von hier eingebunden</translation>
    </message>
    <message>
        <source>in the generated PTX</source>
        <translation>im erzeugten PTX</translation>
    </message>
    <message>
        <source>in function &apos;%1&apos; of %2</source>
        <translation>in der Funktion &apos;%1&apos; von %2</translation>
    </message>
    <message>
        <source>%1 printed more than can be listed; mend these first</source>
        <translation>%1 hat mehr ausgegeben, als sich auflisten lässt; beheben Sie zuerst diese</translation>
    </message>
    <message>
        <source>%1 was ended from outside (%2)</source>
        <translation>%1 wurde von außen beendet (%2)</translation>
    </message>
    <message>
        <source>Usually the system ran out of memory, or a limit of the session or the batch job was reached.</source>
        <translation>Meist ging dem System der Speicher aus, oder eine Grenze der Sitzung oder des Batch-Jobs wurde erreicht.</translation>
    </message>
    <message>
        <source>Run fewer jobs at once with -j, or ask for more memory.</source>
        <translation>Führen Sie mit -j weniger Jobs gleichzeitig aus, oder fordern Sie mehr Speicher an.</translation>
    </message>
    <message>
        <source>%1 crashed</source>
        <translation>%1 ist abgestürzt</translation>
    </message>
    <message>
        <source>%1 crashed (%2)</source>
        <translation>%1 ist abgestürzt (%2)</translation>
    </message>
    <message>
        <source>This is a fault in the tool, which valid code can trigger too.</source>
        <translation>Das ist ein Fehler im Werkzeug, den auch gültiger Code auslösen kann.</translation>
    </message>
    <message>
        <source>Try another &apos;opt&apos; level for this code, or another &apos;toolchain&apos;.</source>
        <translation>Versuchen Sie für diesen Code eine andere &apos;opt&apos;-Stufe oder eine andere &apos;toolchain&apos;.</translation>
    </message>
    <message>
        <source>%1 printed:</source>
        <translation>%1 gab aus:</translation>
    </message>
    <message>
        <source>%1 failed with exit code %2</source>
        <translation>%1 ist mit dem Exit-Code %2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a GPU that Fatline knows</source>
        <translation>&apos;%1&apos; ist keine GPU, die Fatline kennt</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos; (%2)?</source>
        <translation>Meinten Sie &apos;%1&apos; (%2)?</translation>
    </message>
    <message>
        <source>Name a product, such as MI250 or H100, or an arch, such as gfx90a or sm_90.</source>
        <translation>Nennen Sie ein Produkt wie MI250 oder H100 oder eine Architektur wie gfx90a oder sm_90.</translation>
    </message>
    <message>
        <source>%1 does not cover %2</source>
        <translation>%1 deckt %2 nicht ab</translation>
    </message>
    <message>
        <source>AMD code runs only on the processor that it was built for</source>
        <translation>AMD-Code läuft nur auf dem Prozessor, für den er gebaut wurde</translation>
    </message>
    <message>
        <source>it needs xnack on (HSA_XNACK=1)</source>
        <translation>es braucht xnack ein (HSA_XNACK=1)</translation>
    </message>
    <message>
        <source>it needs xnack off (HSA_XNACK=0)</source>
        <translation>es braucht xnack aus (HSA_XNACK=0)</translation>
    </message>
    <message>
        <source>it needs SRAM ECC on</source>
        <translation>es braucht SRAM-ECC ein</translation>
    </message>
    <message>
        <source>it needs SRAM ECC off</source>
        <translation>es braucht SRAM-ECC aus</translation>
    </message>
    <message>
        <source>it is for a newer GPU</source>
        <translation>es ist für eine neuere GPU</translation>
    </message>
    <message>
        <source>code with the suffix &apos;a&apos; runs only on the processor that it was built for</source>
        <translation>Code mit dem Suffix &apos;a&apos; läuft nur auf dem Prozessor, für den er gebaut wurde</translation>
    </message>
    <message>
        <source>a cubin runs only within its major version</source>
        <translation>ein Cubin läuft nur innerhalb seiner Hauptversion</translation>
    </message>
    <message>
        <source>code with the suffix &apos;f&apos; runs only within its family</source>
        <translation>Code mit dem Suffix &apos;f&apos; läuft nur innerhalb seiner Familie</translation>
    </message>
    <message>
        <source>cubins do not carry over to or from a Tegra GPU</source>
        <translation>Cubins sind nicht auf oder von Tegra-GPUs übertragbar</translation>
    </message>
    <message>
        <source>it is for an AMD GPU</source>
        <translation>es ist für eine AMD-GPU</translation>
    </message>
    <message>
        <source>it is for an NVIDIA GPU</source>
        <translation>es ist für eine NVIDIA-GPU</translation>
    </message>
    <message>
        <source>it is for the CPU</source>
        <translation>es ist für die CPU</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translation>Skalarregister</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>Meinten Sie &apos;%1&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a product, not an arch</source>
        <translation>&apos;%1&apos; ist ein Produkt, keine Architektur</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one arch; give each arch as an item of its own</source>
        <translation>&apos;%1&apos; ist nicht eine Architektur; geben Sie jede als eigenen Eintrag an</translation>
    </message>
    <message>
        <source>a colon must come before the feature in &apos;%1&apos;</source>
        <translation>in &apos;%1&apos; muss vor dem Merkmal ein Doppelpunkt stehen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nvcc&apos;s name for a virtual arch; clang takes the real one</source>
        <translation>&apos;%1&apos; ist nvccs Name für eine virtuelle Architektur; clang erwartet die reale</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an arch; AMD archs look like gfx90a and NVIDIA archs like sm_80</source>
        <translation>&apos;%1&apos; ist keine Architektur; bei AMD sehen sie aus wie gfx90a, bei NVIDIA wie sm_80</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not exist: the suffix &apos;%2&apos; begins with sm_%3</source>
        <translation>&apos;%1&apos; gibt es nicht: Das Suffix &apos;%2&apos; beginnt mit sm_%3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in &apos;%2&apos; is not a feature; there are only xnack and sramecc</source>
        <translation>&apos;%1&apos; in &apos;%2&apos; ist kein Merkmal; es gibt nur xnack und sramecc</translation>
    </message>
    <message>
        <source>%1 does not have the feature %2</source>
        <translation>%1 hat das Merkmal %2 nicht</translation>
    </message>
    <message>
        <source>%1 in &apos;%2&apos; must be followed by + or -</source>
        <translation>auf %1 in &apos;%2&apos; muss + oder - folgen</translation>
    </message>
    <message>
        <source>Write &apos;%1:%2+&apos; or &apos;%1:%2-&apos;, or &apos;%1&apos; for code that runs either way.</source>
        <translation>Schreiben Sie &apos;%1:%2+&apos; oder &apos;%1:%2-&apos;, oder &apos;%1&apos; für Code, der in beiden Fällen läuft.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names %2 twice</source>
        <translation>&apos;%1&apos; nennt %2 zweimal</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be in one binary</source>
        <translation>%1 und %2 können nicht in einer Binärdatei stehen</translation>
    </message>
    <message>
        <source>For one processor, %1 must be named in every arch or in none.</source>
        <translation>Für einen Prozessor muss %1 in jeder Architektur genannt sein oder in keiner.</translation>
    </message>
    <message>
        <source>Replace %1 by %2, or keep only %1, which runs with %3 on or off.</source>
        <translation>Ersetzen Sie %1 durch %2, oder behalten Sie nur %1, das mit %3 ein oder aus läuft.</translation>
    </message>
    <message>
        <source>an arch cannot be empty</source>
        <translation>eine Architektur darf nicht leer sein</translation>
    </message>
    <message>
        <source>No change in archs, kernels, resources or size.</source>
        <translation>Keine Änderung an Architekturen, Kerneln, Ressourcen oder Größe.</translation>
    </message>
    <message>
        <source>Archs: %1 lost, %2 added. Kernels: %3 lost, %4 added, %5 changed.</source>
        <translation>Architekturen: %1 verloren, %2 neu. Kernel: %3 verloren, %4 neu, %5 geändert.</translation>
    </message>
    <message>
        <source>Arch lost</source>
        <translation>Architektur verloren</translation>
    </message>
    <message>
        <source>Arch added</source>
        <translation>Architektur neu</translation>
    </message>
    <message>
        <source>Kernel lost</source>
        <translation>Kernel verloren</translation>
    </message>
    <message>
        <source>Kernel added</source>
        <translation>Kernel neu</translation>
    </message>
    <message>
        <source>Kernel changed</source>
        <translation>Kernel geändert</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Scalar registers</source>
        <translation>Skalarregister</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>Wave size</source>
        <translation>Wave-Größe</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Code size</source>
        <translation>Codegröße</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Fatline does not know this kind of image</source>
        <translation>Fatline kennt diese Art von Image nicht</translation>
    </message>
    <message>
        <source>its arch is not recorded, or not one that Fatline knows</source>
        <translation>seine Architektur ist nicht vermerkt oder Fatline unbekannt</translation>
    </message>
    <message>
        <source>it loads</source>
        <translation>es wird geladen</translation>
    </message>
    <message>
        <source>it is compiled when the program starts</source>
        <translation>es wird beim Programmstart kompiliert</translation>
    </message>
    <message>
        <source>it would do, but another image of its container is preferred</source>
        <translation>es würde passen, doch ein anderes Image seines Containers wird bevorzugt</translation>
    </message>
    <message>
        <source>it is an input for a device link, which no runtime loads</source>
        <translation>es ist Eingabe eines Device-Links und wird von keiner Laufzeit geladen</translation>
    </message>
    <message>
        <source>Nothing loads on %1: the file has no device images.</source>
        <translation>Auf %1 wird nichts geladen: Die Datei hat keine Device-Images.</translation>
    </message>
    <message>
        <source>Nothing loads on %1: the file holds only inputs for a device link.</source>
        <translation>Auf %1 wird nichts geladen: Die Datei enthält nur Eingaben für einen Device-Link.</translation>
    </message>
    <message>
        <source>Nothing loads on %1.</source>
        <translation>Auf %1 wird nichts geladen.</translation>
    </message>
    <message>
        <source>Runs in part on %1: %2 of %3 containers have code for it.</source>
        <translation>Läuft teilweise auf %1: %2 von %3 Containern haben Code dafür.</translation>
    </message>
    <message>
        <source>Runs on %1.</source>
        <translation>Läuft auf %1.</translation>
    </message>
    <message>
        <source>Runs on %1, once it has been compiled at start-up.</source>
        <translation>Läuft auf %1, sobald es beim Start kompiliert wurde.</translation>
    </message>
    <message>
        <source>Runs on %1, once %2 of %3 containers have been compiled at start-up.</source>
        <translation>Läuft auf %1, sobald %2 von %3 Containern beim Start kompiliert wurden.</translation>
    </message>
    <message>
        <source>The driver must be new enough to compile PTX %1.</source>
        <translation>Der Treiber muss neu genug sein, um PTX %1 zu kompilieren.</translation>
    </message>
    <message>
        <source>Older HIP runtimes load neither generic code nor SPIR-V.</source>
        <translation>Ältere HIP-Laufzeiten laden weder generischen Code noch SPIR-V.</translation>
    </message>
    <message>
        <source>A kernel from one of the other containers fails when it is launched. Libraries that choose their kernels by GPU are like this by design.</source>
        <translation>Ein Kernel aus einem der anderen Container scheitert beim Start. Bei Bibliotheken, die ihre Kernel nach GPU wählen, ist das Absicht.</translation>
    </message>
    <message>
        <source>This assumes xnack off, as is usual. With HSA_XNACK=1, %1 of %2 containers have code for it.</source>
        <translation>Dies nimmt xnack aus an, wie üblich. Mit HSA_XNACK=1 haben %1 von %2 Containern Code dafür.</translation>
    </message>
    <message>
        <source>%1 is not in Fatline&apos;s catalogue, so only the general rules were applied.</source>
        <translation>%1 steht nicht in Fatlines Katalog, daher galten nur die allgemeinen Regeln.</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>there is not enough memory for %1</source>
        <translation>der Speicher reicht nicht für %1</translation>
    </message>
    <message>
        <source>it has become shorter since it was opened</source>
        <translation>sie ist seit dem Öffnen kürzer geworden</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>Fatline cannot disassemble code for &apos;%1&apos;</source>
        <translation>Fatline kann Code für &apos;%1&apos; nicht disassemblieren</translation>
    </message>
    <message>
        <source>showing SASS needs NVIDIA&apos;s nvdisasm, which was not found</source>
        <translation>zum Anzeigen von SASS ist NVIDIAs nvdisasm nötig, das nicht gefunden wurde</translation>
    </message>
    <message>
        <source>Install it (it is part of the CUDA toolkit), and put it on PATH or set CUDA_PATH.</source>
        <translation>Installieren Sie es (Teil des CUDA-Toolkits), und nehmen Sie es in PATH auf oder setzen Sie CUDA_PATH.</translation>
    </message>
    <message>
        <source>nvdisasm failed: %1</source>
        <translation>nvdisasm ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Fatline cannot show the code of an image of the kind &apos;%1&apos;</source>
        <translation>Fatline kann den Code eines Images der Art &apos;%1&apos; nicht anzeigen</translation>
    </message>
    <message>
        <source>Extract the image, and use a tool that can.</source>
        <translation>Extrahieren Sie das Image, und verwenden Sie ein geeignetes Werkzeug.</translation>
    </message>
    <message>
        <source>the image has no code for &apos;%1&apos;</source>
        <translation>das Image hat keinen Code für &apos;%1&apos;</translation>
    </message>
    <message>
        <source>LLVM cannot read this bitcode: %1</source>
        <translation>LLVM kann diesen Bitcode nicht lesen: %1</translation>
    </message>
    <message>
        <source>the bitcode is damaged: %1</source>
        <translation>der Bitcode ist beschädigt: %1</translation>
    </message>
    <message>
        <source>LLVM&apos;s reader fails on it</source>
        <translation>der Leser von LLVM scheitert daran</translation>
    </message>
    <message>
        <source>the bundle&apos;s header is cut short or damaged</source>
        <translation>der Kopf des Bundles ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the bundle claims %1 entries, more than it has room for</source>
        <translation>das Bundle gibt %1 Einträge an, mehr als hineinpassen</translation>
    </message>
    <message>
        <source>the container has more than %1 entries</source>
        <translation>der Container hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>entry %1 of the container is cut short or damaged</source>
        <translation>Eintrag %1 des Containers ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the entry &apos;%1&apos; claims %2 bytes at offset %3, but only %4 bytes are there</source>
        <translation>der Eintrag &apos;%1&apos; gibt %2 Bytes bei Offset %3 an, es sind aber nur %4 Bytes vorhanden</translation>
    </message>
    <message>
        <source>Fatline does not know compressed bundles of version %1 with method %2</source>
        <translation>Fatline kennt komprimierte Bundles der Version %1 mit Methode %2 nicht</translation>
    </message>
    <message>
        <source>the container claims %1 bytes, but %2 are there</source>
        <translation>der Container gibt %1 Bytes an, vorhanden sind %2</translation>
    </message>
    <message>
        <source>the %1 data is damaged: %2</source>
        <translation>die %1-Daten sind beschädigt: %2</translation>
    </message>
    <message>
        <source>it does not decode</source>
        <translation>sie lassen sich nicht dekodieren</translation>
    </message>
    <message>
        <source>it does not expand to the stated %1 bytes</source>
        <translation>sie ergeben nicht die angegebenen %1 Bytes</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>die Prüfsumme ist falsch</translation>
    </message>
    <message>
        <source>it would expand to %1; the limit is %2</source>
        <translation>entpackt wären es %1; die Grenze ist %2</translation>
    </message>
    <message>
        <source>%1 bytes of %2 data cannot expand to the stated %3 bytes</source>
        <translation>%1 Bytes %2-Daten können nicht die angegebenen %3 Bytes ergeben</translation>
    </message>
    <message>
        <source>it claims %1 compressed bytes, but %2 are there</source>
        <translation>angegeben sind %1 komprimierte Bytes, vorhanden sind %2</translation>
    </message>
    <message>
        <source>the container&apos;s header is cut short</source>
        <translation>der Kopf des Containers ist abgeschnitten</translation>
    </message>
    <message>
        <source>Fatline does not know fatbins of version %1</source>
        <translation>Fatline kennt Fatbins der Version %1 nicht</translation>
    </message>
    <message>
        <source>the fatbin&apos;s header is damaged</source>
        <translation>der Kopf des Fatbins ist beschädigt</translation>
    </message>
    <message>
        <source>entry %1 of the fatbin: %2</source>
        <translation>Eintrag %1 des Fatbins: %2</translation>
    </message>
    <message>
        <source>no container begins here; the bytes are %1</source>
        <translation>hier beginnt kein Container; die Bytes sind %1</translation>
    </message>
    <message>
        <source>the file has more than %1 images; the rest are not listed</source>
        <translation>die Datei hat mehr als %1 Images; die übrigen werden nicht aufgeführt</translation>
    </message>
    <message>
        <source>the image for %1 is of no kind that Fatline knows, and may be damaged</source>
        <translation>das Image für %1 ist von keiner Art, die Fatline kennt, und womöglich beschädigt</translation>
    </message>
    <message>
        <source>the rest of the file is not read after %1 problems</source>
        <translation>nach %1 Problemen wird der Rest der Datei nicht gelesen</translation>
    </message>
    <message>
        <source>archives and containers are nested more than %1 deep</source>
        <translation>Archive und Container sind tiefer als %1 verschachtelt</translation>
    </message>
    <message>
        <source>the offload binary&apos;s list of %1 strings at offset %2 does not fit in it</source>
        <translation>die Liste von %1 Zeichenketten bei Offset %2 passt nicht in das Offload-Binary</translation>
    </message>
    <message>
        <source>a string of the offload binary lies outside it</source>
        <translation>eine Zeichenkette des Offload-Binarys liegt außerhalb davon</translation>
    </message>
    <message>
        <source>Fatline does not know offload binaries of version %1</source>
        <translation>Fatline kennt Offload-Binarys der Version %1 nicht</translation>
    </message>
    <message>
        <source>member %1, section %2, offset %3: %4</source>
        <translation>Element %1, Sektion %2, Offset %3: %4</translation>
    </message>
    <message>
        <source>member %1, offset %2: %3</source>
        <translation>Element %1, Offset %2: %3</translation>
    </message>
    <message>
        <source>section %1, offset %2: %3</source>
        <translation>Sektion %1, Offset %2: %3</translation>
    </message>
    <message>
        <source>offset %1: %2</source>
        <translation>Offset %1: %2</translation>
    </message>
    <message>
        <source>the image has %1; the limit is %2</source>
        <translation>das Image hat %1; die Grenze ist %2</translation>
    </message>
    <message>
        <source>the image does not begin with an ELF header</source>
        <translation>das Image beginnt nicht mit einem ELF-Kopf</translation>
    </message>
    <message>
        <source>Fatline cannot look inside an image of the kind &apos;%1&apos;</source>
        <translation>Fatline kann nicht in ein Image der Art &apos;%1&apos; hineinsehen</translation>
    </message>
    <message>
        <source>the file is cut short or damaged: %1</source>
        <translation>die Datei ist abgeschnitten oder beschädigt: %1</translation>
    </message>
    <message>
        <source>the file has no section table</source>
        <translation>die Datei hat keine Sektionstabelle</translation>
    </message>
    <message>
        <source>Scan the whole file for containers (--scan).</source>
        <translation>Durchsuchen Sie die ganze Datei nach Containern (--scan).</translation>
    </message>
    <message>
        <source>the device code was moved out of this file, into a .kpack file or by stripping</source>
        <translation>der Device-Code wurde aus dieser Datei entfernt, in eine .kpack-Datei oder durch Strippen</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>this is not a kind of file that Fatline can inspect</source>
        <translation>diese Art von Datei kann Fatline nicht untersuchen</translation>
    </message>
    <message>
        <source>Fatline reads ELF, COFF and PE files, archives, LLVM bitcode, offload bundles and binaries, fatbins, cubins, PTX and AMD code objects.</source>
        <translation>Fatline liest ELF-, COFF- und PE-Dateien, Archive, LLVM-Bitcode, Offload-Bundles und -Binarys, Fatbins, Cubins, PTX und AMD-Codeobjekte.</translation>
    </message>
    <message>
        <source>a note of the code object is cut short</source>
        <translation>eine Note des Codeobjekts ist abgeschnitten</translation>
    </message>
    <message>
        <source>Fatline cannot read the kernels of code object version 2</source>
        <translation>Fatline kann die Kernel von Codeobjekt-Version 2 nicht lesen</translation>
    </message>
    <message>
        <source>the code object&apos;s kernel metadata is damaged</source>
        <translation>die Kernel-Metadaten des Codeobjekts sind beschädigt</translation>
    </message>
    <message>
        <source>a block is cut short or damaged</source>
        <translation>ein Block ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the cubin&apos;s section %1 is damaged</source>
        <translation>die Sektion %1 des Cubins ist beschädigt</translation>
    </message>
    <message>
        <source>the image&apos;s section table, at its offset %1, is cut short or damaged</source>
        <translation>die Sektionstabelle des Images bei dessen Offset %1 ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>section %1 of the image lies outside it</source>
        <translation>Sektion %1 des Images liegt außerhalb davon</translation>
    </message>
    <message>
        <source>the image&apos;s symbol table is damaged</source>
        <translation>die Symboltabelle des Images ist beschädigt</translation>
    </message>
    <message>
        <source>Fatline reads only 64-bit little-endian ELF images</source>
        <translation>Fatline liest nur 64-Bit-Little-Endian-ELF-Images</translation>
    </message>
    <message>
        <source>the PTX does not begin with .version and .target</source>
        <translation>das PTX beginnt nicht mit .version und .target</translation>
    </message>
    <message>
        <source>the PTX ends within the declaration at line %1</source>
        <translation>das PTX endet innerhalb der Deklaration in Zeile %1</translation>
    </message>
    <message>
        <source>the unit ID is pinned, so that it does not change with the other settings</source>
        <translation>die Unit-ID ist festgelegt, damit sie sich nicht mit den anderen Einstellungen ändert</translation>
    </message>
    <message>
        <source>a code-generation level applies only to code that the linker generates</source>
        <translation>eine Stufe der Codeerzeugung gilt nur für Code, den der Linker erzeugt</translation>
    </message>
    <message>
        <source>AMD code is linked as bitcode, so that calls between files get the right resources</source>
        <translation>AMD-Code wird als Bitcode gelinkt, damit Aufrufe zwischen Dateien die richtigen Ressourcen erhalten</translation>
    </message>
    <message>
        <source>a library named in a pragma is for the host</source>
        <translation>eine in einem Pragma genannte Bibliothek ist für den Host</translation>
    </message>
    <message>
        <source>clang&apos;s suggested corrections can then be applied</source>
        <translation>so lassen sich die Korrekturvorschläge von clang anwenden</translation>
    </message>
    <message>
        <source>a file that this job reads or writes</source>
        <translation>eine Datei, die dieser Job liest oder schreibt</translation>
    </message>
    <message>
        <source>the host&apos;s and the devices&apos; flags lead to different steps</source>
        <translation>die Flags von Host und Devices führen zu verschiedenen Schritten</translation>
    </message>
    <message>
        <source>one driver command cannot give each side its own settings</source>
        <translation>ein einzelner Treiberbefehl kann nicht jeder Seite eigene Einstellungen geben</translation>
    </message>
    <message>
        <source>Remove the flag that adds or changes the step, or give the host and all archs the same settings.</source>
        <translation>Entfernen Sie das Flag, das den Schritt hinzufügt oder ändert, oder geben Sie dem Host und allen Architekturen dieselben Einstellungen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is left out of NVIDIA device links, because nvlink rejects it</source>
        <translation>&apos;%1&apos; wird bei NVIDIA-Device-Links weggelassen, weil nvlink es ablehnt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is left out of the link for the CPU plugin, which runs no LTO</source>
        <translation>&apos;%1&apos; wird beim Link für das CPU-Plugin weggelassen, der kein LTO ausführt</translation>
    </message>
    <message>
        <source>%1 and %2 have different device-link settings, which this link cannot apply</source>
        <translation>%1 und %2 haben verschiedene Device-Link-Einstellungen, die dieser Link nicht anwenden kann</translation>
    </message>
    <message>
        <source>clang-linker-wrapper and nvcc take their level and linker arguments for a whole vendor, not for one arch.</source>
        <translation>clang-linker-wrapper und nvcc nehmen Stufe und Linker-Argumente für einen ganzen Hersteller, nicht für eine Architektur.</translation>
    </message>
    <message>
        <source>Give device_opt, codegen_opt and offload_linker_args in the table of the device triple, or make a target for each arch.</source>
        <translation>Geben Sie device_opt, codegen_opt und offload_linker_args in der Tabelle des Device-Tripels an, oder legen Sie für jede Architektur ein Ziel an.</translation>
    </message>
    <message>
        <source>Set driver = &quot;classic&quot;, which links each arch on its own.</source>
        <translation>Setzen Sie driver = &quot;classic&quot;, der jede Architektur einzeln linkt.</translation>
    </message>
    <message>
        <source>below -O2, this clang cannot link its OpenMP device runtime; code compiled with -O0 stays unoptimised</source>
        <translation>unter -O2 kann dieser clang seine OpenMP-Device-Laufzeit nicht linken; mit -O0 kompilierter Code bleibt unoptimiert</translation>
    </message>
    <message>
        <source>this clang&apos;s wrapper cannot generate code at this level, so lld does</source>
        <translation>der Wrapper dieses clang kann auf dieser Stufe keinen Code erzeugen, daher tut es lld</translation>
    </message>
    <message>
        <source>at -O0 this linker crashes on unused functions</source>
        <translation>bei -O0 stürzt dieser Linker über unbenutzten Funktionen ab</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reaches no device linker</source>
        <translation>&apos;%1&apos; erreicht keinen Device-Linker</translation>
    </message>
    <message>
        <source>Remove it, or give it to the target that links the device code.</source>
        <translation>Entfernen Sie es, oder geben Sie es dem Ziel, das den Device-Code linkt.</translation>
    </message>
    <message>
        <source>Without rdc, CUDA code goes from ptxas straight into the object, and nvlink does not run.</source>
        <translation>Ohne rdc geht CUDA-Code von ptxas direkt in das Objekt, und nvlink läuft nicht.</translation>
    </message>
    <message>
        <source>Set rdc = true, or remove it.</source>
        <translation>Setzen Sie rdc = true, oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>clang did not print the file that embeds the device code</source>
        <translation>clang hat die Datei, die den Device-Code einbettet, nicht ausgegeben</translation>
    </message>
    <message>
        <source>Correct or remove &apos;%1&apos; in &apos;%2&apos;.</source>
        <translation>Korrigieren oder entfernen Sie &apos;%1&apos; in &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Set FATLINE_CACHE_DIR to a folder that you can write to.</source>
        <translation>Setzen Sie FATLINE_CACHE_DIR auf einen beschreibbaren Ordner.</translation>
    </message>
    <message>
        <source>clang would run nothing with these settings</source>
        <translation>clang würde mit diesen Einstellungen nichts ausführen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be given in &apos;%2&apos;</source>
        <translation>&apos;%1&apos; kann in &apos;%2&apos; nicht angegeben werden</translation>
    </message>
    <message>
        <source>It changes what the compiler makes, so the link that Fatline plans would not fit, and could lose kernels.</source>
        <translation>Es ändert, was der Compiler erzeugt, sodass der von Fatline geplante Link nicht passen und Kernel verlieren könnte.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Entfernen Sie es.</translation>
    </message>
    <message>
        <source>Remove it, and use the setting &apos;%1&apos;.</source>
        <translation>Entfernen Sie es, und verwenden Sie die Einstellung &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no code that %2 can use</source>
        <translation>&apos;%1&apos; hat keinen Code, den %2 nutzen kann</translation>
    </message>
    <message>
        <source>It holds %1. Code that is built with a feature on or off serves only that same setting, and the linker would skip it without a word.</source>
        <translation>Es enthält %1. Code, der mit ein- oder ausgeschaltetem Merkmal gebaut ist, dient nur derselben Einstellung, und der Linker würde ihn stillschweigend übergehen.</translation>
    </message>
    <message>
        <source>It holds only %1, so on that GPU its kernels and device functions would be missing.</source>
        <translation>Es enthält nur %1, daher würden auf dieser GPU seine Kernel und Device-Funktionen fehlen.</translation>
    </message>
    <message>
        <source>Build &apos;%1&apos; for %2 too, or set this target&apos;s archs to %3.</source>
        <translation>Bauen Sie &apos;%1&apos; auch für %2, oder setzen Sie die archs dieses Ziels auf %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from the classic offload driver, but this link uses the new one</source>
        <translation>&apos;%1&apos; stammt vom klassischen Offload-Treiber, dieser Link verwendet aber den neuen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from the new offload driver, but this link uses the classic one</source>
        <translation>&apos;%1&apos; stammt vom neuen Offload-Treiber, dieser Link verwendet aber den klassischen</translation>
    </message>
    <message>
        <source>Each driver packs relocatable device code in its own way, and drops or cannot link the other&apos;s.</source>
        <translation>Jeder Treiber packt verschiebbaren Device-Code auf eigene Weise und verwirft den des anderen oder kann ihn nicht linken.</translation>
    </message>
    <message>
        <source>Set driver = &quot;%1&quot; in &apos;%2&apos; too, or device_link = true to finish its device code there.</source>
        <translation>Setzen Sie driver = &quot;%1&quot; auch in &apos;%2&apos;, oder device_link = true, um den Device-Code dort fertigzustellen.</translation>
    </message>
    <message>
        <source>Set driver = &quot;%1&quot;, or rebuild &apos;%2&apos; with the other driver.</source>
        <translation>Setzen Sie driver = &quot;%1&quot;, oder bauen Sie &apos;%2&apos; mit dem anderen Treiber neu.</translation>
    </message>
    <message>
        <source>Rebuild &apos;%1&apos; with the other driver, or give it a static target of its own with device_link = true.</source>
        <translation>Bauen Sie &apos;%1&apos; mit dem anderen Treiber neu, oder geben Sie ihm ein eigenes statisches Ziel mit device_link = true.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was compiled by clang %2, but this link uses clang %3</source>
        <translation>&apos;%1&apos; wurde mit clang %2 kompiliert, dieser Link verwendet aber clang %3</translation>
    </message>
    <message>
        <source>Relocatable device code is linked as LLVM bitcode, which must all come from one major version.</source>
        <translation>Verschiebbarer Device-Code wird als LLVM-Bitcode gelinkt, der ganz aus einer Hauptversion stammen muss.</translation>
    </message>
    <message>
        <source>Rebuild &apos;%1&apos; with clang %2.</source>
        <translation>Bauen Sie &apos;%1&apos; mit clang %2 neu.</translation>
    </message>
    <message>
        <source>Set toolchain = &quot;%1&quot;, or rebuild &apos;%2&apos; with clang %3.</source>
        <translation>Setzen Sie toolchain = &quot;%1&quot;, oder bauen Sie &apos;%2&apos; mit clang %3 neu.</translation>
    </message>
    <message>
        <source>C++ code needs its standard library</source>
        <translation>C++-Code braucht seine Standardbibliothek</translation>
    </message>
    <message>
        <source>the linker would pass over the device code in this archive</source>
        <translation>der Linker würde den Device-Code in diesem Archiv übergehen</translation>
    </message>
    <message>
        <source>clang adds the OpenMP offload runtime only to a full device link</source>
        <translation>clang fügt die OpenMP-Offload-Laufzeit nur einem vollständigen Device-Link hinzu</translation>
    </message>
    <message>
        <source>the program must find the project&apos;s shared libraries beside it</source>
        <translation>das Programm muss die Shared Libraries des Projekts neben sich finden</translation>
    </message>
    <message>
        <source>the inputs hold device code from the new driver</source>
        <translation>die Eingaben enthalten Device-Code des neuen Treibers</translation>
    </message>
    <message>
        <source>the wrapper would link one arch after another</source>
        <translation>der Wrapper würde eine Architektur nach der anderen linken</translation>
    </message>
    <message>
        <source>the inputs hold device code from the classic driver</source>
        <translation>die Eingaben enthalten Device-Code des klassischen Treibers</translation>
    </message>
    <message>
        <source>relocatable CUDA code from the classic driver can be linked only by nvcc, which was not found</source>
        <translation>verschiebbarer CUDA-Code des klassischen Treibers lässt sich nur mit nvcc linken, das nicht gefunden wurde</translation>
    </message>
    <message>
        <source>Install nvcc, or compile the code with driver = &quot;new&quot;.</source>
        <translation>Installieren Sie nvcc, oder kompilieren Sie den Code mit driver = &quot;new&quot;.</translation>
    </message>
    <message>
        <source>OpenMP has no classic offload driver</source>
        <translation>OpenMP hat keinen klassischen Offload-Treiber</translation>
    </message>
    <message>
        <source>Set driver = &quot;auto&quot;.</source>
        <translation>Setzen Sie driver = &quot;auto&quot;.</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>shared headers are parsed once</source>
        <translation>gemeinsame Header werden einmal geparst</translation>
    </message>
    <message>
        <source>each job lists the headers that it reads</source>
        <translation>jeder Job listet die Header auf, die er liest</translation>
    </message>
    <message>
        <source>a command of Fatline&apos;s own, not the driver&apos;s</source>
        <translation>ein eigener Befehl von Fatline, nicht des Treibers</translation>
    </message>
    <message>
        <source>code generation is skipped while the bitcode stays the same</source>
        <translation>die Codeerzeugung entfällt, solange der Bitcode gleich bleibt</translation>
    </message>
    <message>
        <source>the inputs are bitcode</source>
        <translation>die Eingaben sind Bitcode</translation>
    </message>
    <message>
        <source>this target needs &apos;%1&apos;, which was not found</source>
        <translation>dieses Ziel braucht &apos;%1&apos;, das nicht gefunden wurde</translation>
    </message>
    <message>
        <source>Install LLVM&apos;s tools (Debian: llvm-%1 and clang-tools-%1).</source>
        <translation>Installieren Sie die LLVM-Werkzeuge (Debian: llvm-%1 und clang-tools-%1).</translation>
    </message>
    <message>
        <source>a standalone library or object is for one arch</source>
        <translation>eine Standalone-Bibliothek oder ein Standalone-Objekt ist für eine einzige Architektur</translation>
    </message>
    <message>
        <source>Give it one arch, or list its sources in the target that links them.</source>
        <translation>Geben Sie ihm eine Architektur, oder nennen Sie seine Quelldateien in dem Ziel, das sie linkt.</translation>
    </message>
    <message>
        <source>Give it &apos;sources&apos;, &apos;objects&apos; or &apos;uses&apos;.</source>
        <translation>Geben Sie ihm &apos;sources&apos;, &apos;objects&apos; oder &apos;uses&apos;.</translation>
    </message>
    <message>
        <source>with rdc no PTX is embedded, so this runs only on the GPU generations in &apos;archs&apos;</source>
        <translation>mit rdc wird kein PTX eingebettet, daher läuft dies nur auf den GPU-Generationen in &apos;archs&apos;</translation>
    </message>
    <message>
        <source>relocatable device code from several files cannot be merged into one object</source>
        <translation>verschiebbarer Device-Code aus mehreren Dateien lässt sich nicht zu einem Objekt vereinen</translation>
    </message>
    <message>
        <source>Set device_link = true to finish the device code here, or type = &quot;static&quot; to leave it to a later link.</source>
        <translation>Setzen Sie device_link = true, um den Device-Code hier fertigzustellen, oder type = &quot;static&quot;, um ihn einem späteren Link zu überlassen.</translation>
    </message>
    <message>
        <source>a target of type &apos;device&apos; needs device code in exactly one model</source>
        <translation>ein Ziel vom Typ &apos;device&apos; braucht Device-Code in genau einem Modell</translation>
    </message>
    <message>
        <source>Give it HIP, CUDA or OpenMP sources, and only one of these.</source>
        <translation>Geben Sie ihm HIP-, CUDA- oder OpenMP-Quelldateien, und nur eine dieser Arten.</translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>stopped while waiting for &apos;%1&apos;</source>
        <translation>beim Warten auf &apos;%1&apos; angehalten</translation>
    </message>
    <message>
        <source>cannot start &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a device triple; did you mean &apos;%2&apos;?</source>
        <translation>&apos;%1&apos; ist kein Device-Tripel; meinten Sie &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; searches more than the limit of %2 files</source>
        <translation>&apos;%1&apos; durchsucht mehr als die Grenze von %2 Dateien</translation>
    </message>
    <message>
        <source>the link &apos;%1&apos; leads back to itself, so it is not followed</source>
        <translation>der Link &apos;%1&apos; führt zu sich selbst zurück und wird nicht verfolgt</translation>
    </message>
    <message>
        <source>&apos;version&apos; is the number of the file&apos;s format, not the project&apos;s version</source>
        <translation>&apos;version&apos; ist die Nummer des Dateiformats, nicht die Version des Projekts</translation>
    </message>
    <message>
        <source>Write %1 = %2.</source>
        <translation>Schreiben Sie %1 = %2.</translation>
    </message>
    <message>
        <source>this file has format version %1, and this Fatline reads version %2</source>
        <translation>diese Datei hat die Formatversion %1, und dieses Fatline liest Version %2</translation>
    </message>
    <message>
        <source>Install a newer Fatline.</source>
        <translation>Installieren Sie ein neueres Fatline.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands outside any table</source>
        <translation>&apos;%1&apos; steht außerhalb jeder Tabelle</translation>
    </message>
    <message>
        <source>Move it below [settings], or below a target such as [targets.app].</source>
        <translation>Verschieben Sie es unter [settings] oder unter ein Ziel wie [targets.app].</translation>
    </message>
    <message>
        <source>The top level holds only: %1.</source>
        <translation>Die oberste Ebene enthält nur: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table</source>
        <translation>&apos;%1&apos; muss eine Tabelle sein</translation>
    </message>
    <message>
        <source>Write it as a header with single brackets: %1.</source>
        <translation>Schreiben Sie es als Überschrift mit einfachen Klammern: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a table with a name</source>
        <translation>&apos;%1&apos; braucht eine Tabelle mit Namen</translation>
    </message>
    <message>
        <source>Move it below a header such as %1.</source>
        <translation>Verschieben Sie es unter eine Überschrift wie %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a target or a profile, since it becomes a file name</source>
        <translation>&apos;%1&apos; kann kein Ziel oder Profil benennen, da es zum Dateinamen wird</translation>
    </message>
    <message>
        <source>Use up to 100 ASCII letters, digits and the signs _ - + . and start with a letter or digit.</source>
        <translation>Verwenden Sie bis zu 100 ASCII-Buchstaben, Ziffern und die Zeichen _ - + . und beginnen Sie mit einem Buchstaben oder einer Ziffer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; differ only in case, so their files would collide on some systems</source>
        <translation>&apos;%1&apos; und &apos;%2&apos; unterscheiden sich nur in der Großschreibung, daher würden ihre Dateien auf manchen Systemen kollidieren</translation>
    </message>
    <message>
        <source>&apos;default&apos; names the build without a profile</source>
        <translation>&apos;default&apos; bezeichnet den Build ohne Profil</translation>
    </message>
    <message>
        <source>Move these settings to [settings], or rename the profile.</source>
        <translation>Verschieben Sie diese Einstellungen nach [settings], oder benennen Sie das Profil um.</translation>
    </message>
    <message>
        <source>the project has more than the limit of %1 tables</source>
        <translation>das Projekt hat mehr als die Grenze von %1 Tabellen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be set in %2</source>
        <translation>&apos;%1&apos; kann in %2 nicht gesetzt werden</translation>
    </message>
    <message>
        <source>Move it to %1.</source>
        <translation>Verschieben Sie es nach %1.</translation>
    </message>
    <message>
        <source>%1 cannot hold another table</source>
        <translation>%1 kann keine weitere Tabelle enthalten</translation>
    </message>
    <message>
        <source>Put the path in quotes: %1.</source>
        <translation>Setzen Sie den Pfad in Anführungszeichen: %1.</translation>
    </message>
    <message>
        <source>Move it above the first table.</source>
        <translation>Verschieben Sie es vor die erste Tabelle.</translation>
    </message>
    <message>
        <source>Rename it to &apos;%1&apos;.</source>
        <translation>Benennen Sie es in &apos;%1&apos; um.</translation>
    </message>
    <message>
        <source>Merge it with &apos;%1&apos;, which this table has already.</source>
        <translation>Führen Sie es mit &apos;%1&apos; zusammen, das diese Tabelle schon hat.</translation>
    </message>
    <message>
        <source>there is no %1 in &apos;%2&apos;</source>
        <translation>es gibt keine %1 in &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Run &apos;fatline init&apos; to write one, or name the project&apos;s folder with -C.</source>
        <translation>Erzeugen Sie eine mit &apos;fatline init&apos;, oder nennen Sie den Projektordner mit -C.</translation>
    </message>
    <message>
        <source>the project has no target</source>
        <translation>das Projekt hat kein Ziel</translation>
    </message>
    <message>
        <source>Add a table such as [targets.app], with its &apos;sources&apos; and &apos;archs&apos;.</source>
        <translation>Fügen Sie eine Tabelle wie [targets.app] mit &apos;sources&apos; und &apos;archs&apos; hinzu.</translation>
    </message>
    <message>
        <source>target &apos;%1&apos; has nothing to build</source>
        <translation>das Ziel &apos;%1&apos; hat nichts zu bauen</translation>
    </message>
    <message>
        <source>targets use each other in a circle: %1</source>
        <translation>Ziele verwenden einander im Kreis: %1</translation>
    </message>
    <message>
        <source>Move what they share to a target of its own, or make them one target.</source>
        <translation>Verschieben Sie das Gemeinsame in ein eigenes Ziel, oder machen Sie ein Ziel daraus.</translation>
    </message>
    <message>
        <source>target &apos;%1&apos; has the type &apos;%2&apos;, so it cannot be linked into &apos;%3&apos;</source>
        <translation>das Ziel &apos;%1&apos; hat den Typ &apos;%2&apos; und kann daher nicht in &apos;%3&apos; gelinkt werden</translation>
    </message>
    <message>
        <source>Set type = &quot;static&quot; in %1.</source>
        <translation>Setzen Sie type = &quot;static&quot; in %1.</translation>
    </message>
    <message>
        <source>%1 matches none of the archs, so it has no effect</source>
        <translation>%1 passt auf keine der Architekturen und hat daher keine Wirkung</translation>
    </message>
    <message>
        <source>Add &apos;%1&apos; to &apos;archs&apos;, or name one of: %2.</source>
        <translation>Fügen Sie &apos;%1&apos; zu &apos;archs&apos; hinzu, oder nennen Sie eine von: %2.</translation>
    </message>
    <message>
        <source>%1 matches none of the sources, so it has no effect</source>
        <translation>%1 passt auf keine der Quelldateien und hat daher keine Wirkung</translation>
    </message>
    <message>
        <source>Write the path as in &apos;sources&apos;, from the project&apos;s folder.</source>
        <translation>Schreiben Sie den Pfad wie in &apos;sources&apos;, ausgehend vom Projektordner.</translation>
    </message>
    <message>
        <source>&apos;native&apos; finds no GPU in this computer that the model &apos;%1&apos; can build for</source>
        <translation>&apos;native&apos; findet in diesem Computer keine GPU, für die das Modell &apos;%1&apos; bauen kann</translation>
    </message>
    <message>
        <source>&apos;native&apos; finds no GPU in this computer</source>
        <translation>&apos;native&apos; findet in diesem Computer keine GPU</translation>
    </message>
    <message>
        <source>&apos;native&apos; stands for the GPUs of the computer that builds. Login nodes, containers and CI runners often have none, or lack the driver.</source>
        <translation>&apos;native&apos; steht für die GPUs des bauenden Computers. Login-Knoten, Container und CI-Runner haben oft keine, oder ihnen fehlt der Treiber.</translation>
    </message>
    <message>
        <source>Name the GPU that the program will run on in &apos;archs&apos; or with --arch, such as &quot;%1&quot;.</source>
        <translation>Nennen Sie die GPU, auf der das Programm laufen soll, in &apos;archs&apos; oder mit --arch, etwa &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>target &apos;%1&apos; has the model &apos;%2&apos;, which cannot build for %3</source>
        <translation>das Ziel &apos;%1&apos; hat das Modell &apos;%2&apos;, das nicht für %3 bauen kann</translation>
    </message>
    <message>
        <source>The arch &apos;host&apos; is the CPU plugin of OpenMP&apos;s runtime, and exists for that model only.</source>
        <translation>Die Architektur &apos;host&apos; ist das CPU-Plugin der OpenMP-Laufzeit und existiert nur für dieses Modell.</translation>
    </message>
    <message>
        <source>Remove it from &apos;archs&apos;. For code without any offloading, set model = &quot;host&quot;.</source>
        <translation>Entfernen Sie sie aus &apos;archs&apos;. Für Code ganz ohne Offloading setzen Sie model = &quot;host&quot;.</translation>
    </message>
    <message>
        <source>%1 is an NVIDIA GPU, and clang compiles HIP for AMD GPUs only.</source>
        <translation>%1 ist eine NVIDIA-GPU, und clang kompiliert HIP nur für AMD-GPUs.</translation>
    </message>
    <message>
        <source>Give this target its own &apos;archs&apos; with AMD GPUs, and build for NVIDIA in a target with model = &quot;cuda&quot;.</source>
        <translation>Geben Sie diesem Ziel eigene &apos;archs&apos; mit AMD-GPUs, und bauen Sie für NVIDIA in einem Ziel mit model = &quot;cuda&quot;.</translation>
    </message>
    <message>
        <source>%1 is an AMD GPU, and clang compiles CUDA for NVIDIA GPUs only.</source>
        <translation>%1 ist eine AMD-GPU, und clang kompiliert CUDA nur für NVIDIA-GPUs.</translation>
    </message>
    <message>
        <source>Give this target its own &apos;archs&apos; with NVIDIA GPUs, and build for AMD in a target with model = &quot;hip&quot;.</source>
        <translation>Geben Sie diesem Ziel eigene &apos;archs&apos; mit NVIDIA-GPUs, und bauen Sie für AMD in einem Ziel mit model = &quot;hip&quot;.</translation>
    </message>
    <message>
        <source>target &apos;%1&apos; does not say which GPUs to build for</source>
        <translation>das Ziel &apos;%1&apos; sagt nicht, für welche GPUs gebaut werden soll</translation>
    </message>
    <message>
        <source>clang would silently build for one old GPU, and the program would find no code for any other. So there is no default.</source>
        <translation>clang würde stillschweigend für eine alte GPU bauen, und das Programm fände für keine andere Code. Daher gibt es keine Vorgabe.</translation>
    </message>
    <message>
        <source>Add a line such as archs = [&quot;%1&quot;] to %2, or pass --arch. &quot;native&quot; stands for this computer&apos;s GPUs.</source>
        <translation>Fügen Sie eine Zeile wie archs = [&quot;%1&quot;] zu %2 hinzu, oder übergeben Sie --arch. &quot;native&quot; steht für die GPUs dieses Computers.</translation>
    </message>
    <message>
        <source>read from the target&apos;s inputs</source>
        <translation>aus den Eingaben des Ziels gelesen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; matches no file</source>
        <translation>&apos;%1&apos; passt auf keine Datei</translation>
    </message>
    <message>
        <source>Correct or remove it. Paths start at the project&apos;s folder, and letter case counts.</source>
        <translation>Korrigieren oder entfernen Sie es. Pfade beginnen im Projektordner, und die Großschreibung zählt.</translation>
    </message>
    <message>
        <source>Replace it with &apos;%1&apos;.</source>
        <translation>Ersetzen Sie es durch &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a folder, not a file</source>
        <translation>&apos;%1&apos; ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>es gibt keine Datei &apos;%1&apos;; meinten Sie &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos;</source>
        <translation>es gibt keine Datei &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no folder &apos;%1&apos;</source>
        <translation>es gibt keinen Ordner &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Write the folder without %1.</source>
        <translation>Schreiben Sie den Ordner ohne %1.</translation>
    </message>
    <message>
        <source>Variables are not expanded. Put paths of this computer in %1.</source>
        <translation>Variablen werden nicht ersetzt. Pfade dieses Computers gehören in %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is compiled already</source>
        <translation>&apos;%1&apos; ist bereits kompiliert</translation>
    </message>
    <message>
        <source>List it in &apos;objects&apos;, not in &apos;sources&apos;.</source>
        <translation>Nennen Sie es in &apos;objects&apos;, nicht in &apos;sources&apos;.</translation>
    </message>
    <message>
        <source>the suffix of &apos;%1&apos; names no language that Fatline compiles</source>
        <translation>die Endung von &apos;%1&apos; bezeichnet keine Sprache, die Fatline kompiliert</translation>
    </message>
    <message>
        <source>If it is C++, set its &apos;model&apos; in %1. Otherwise compile it elsewhere and list it in &apos;objects&apos;.</source>
        <translation>Ist es C++, setzen Sie sein &apos;model&apos; in %1. Andernfalls kompilieren Sie es anderswo und nennen Sie es in &apos;objects&apos;.</translation>
    </message>
    <message>
        <source>target &apos;%1&apos; has GPUs to build for, but its sources do not tell its model</source>
        <translation>das Ziel &apos;%1&apos; hat GPUs, für die gebaut werden soll, aber seine Quelldateien verraten das Modell nicht</translation>
    </message>
    <message>
        <source>Add model = &quot;hip&quot;, &quot;cuda&quot;, &quot;openmp&quot; or &quot;standalone&quot; to %1, or &quot;host&quot; if it has no device code.</source>
        <translation>Fügen Sie model = &quot;hip&quot;, &quot;cuda&quot;, &quot;openmp&quot; oder &quot;standalone&quot; zu %1 hinzu, oder &quot;host&quot;, wenn es keinen Device-Code hat.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the model &apos;%2&apos;, but its target &apos;%3&apos; has &apos;%4&apos;</source>
        <translation>&apos;%1&apos; hat das Modell &apos;%2&apos;, sein Ziel &apos;%3&apos; aber &apos;%4&apos;</translation>
    </message>
    <message>
        <source>The files of one target share a model, apart from plain host files.</source>
        <translation>Die Dateien eines Ziels teilen ein Modell, abgesehen von reinen Host-Dateien.</translation>
    </message>
    <message>
        <source>Move the file to a target of its own, or say what it really is with &apos;model&apos; in %1.</source>
        <translation>Verschieben Sie die Datei in ein eigenes Ziel, oder geben Sie mit &apos;model&apos; in %1 an, was sie wirklich ist.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>What the target produces; a device target is a bare device image or bundle.</source>
        <translation>Was das Ziel erzeugt; ein device-Ziel ist ein bloßes Device-Image oder Bundle.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The programming model; without it, .hip and .cu sources decide.</source>
        <translation>Das Programmiermodell; ohne Angabe entscheiden .hip- und .cu-Dateien.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quelldateien</translation>
    </message>
    <message>
        <source>The files to compile, as paths or globs.</source>
        <translation>Die zu kompilierenden Dateien, als Pfade oder Muster.</translation>
    </message>
    <message>
        <source>Prebuilt objects</source>
        <translation>Vorgebaute Objekte</translation>
    </message>
    <message>
        <source>Objects and archives that were built elsewhere, as paths or globs.</source>
        <translation>Anderswo gebaute Objekte und Archive, als Pfade oder Muster.</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Other targets to build first and link in; their include folders come along.</source>
        <translation>Andere Ziele, die zuerst gebaut und dazugelinkt werden; ihre Include-Ordner kommen mit.</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>The GPUs to build for: target IDs, product names, native or, for OpenMP, host.</source>
        <translation>Die GPUs, für die gebaut wird: Target-IDs, Produktnamen, native oder, für OpenMP, host.</translation>
    </message>
    <message>
        <source>Relocatable device code</source>
        <translation>Verschiebbarer Device-Code</translation>
    </message>
    <message>
        <source>Lets device code use functions and variables of other files, at the cost of a device link.</source>
        <translation>Lässt Device-Code Funktionen und Variablen anderer Dateien nutzen, erfordert aber einen Device-Link.</translation>
    </message>
    <message>
        <source>Finish the device link</source>
        <translation>Device-Link abschließen</translation>
    </message>
    <message>
        <source>Links the device code inside a static or object target, so that any host linker can use it.</source>
        <translation>Linkt den Device-Code innerhalb eines static- oder object-Ziels, sodass jeder Host-Linker es verwenden kann.</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>Optimierung</translation>
    </message>
    <message>
        <source>The optimisation level of host and device code.</source>
        <translation>Die Optimierungsstufe von Host- und Device-Code.</translation>
    </message>
    <message>
        <source>Device optimisation</source>
        <translation>Device-Optimierung</translation>
    </message>
    <message>
        <source>The optimisation level of device code, where it should differ from the host&apos;s.</source>
        <translation>Die Optimierungsstufe des Device-Codes, falls sie von der des Hosts abweichen soll.</translation>
    </message>
    <message>
        <source>Code generation</source>
        <translation>Codeerzeugung</translation>
    </message>
    <message>
        <source>The code generation level of the device link, where it should differ from the device level.</source>
        <translation>Die Stufe der Codeerzeugung im Device-Link, falls sie von der Device-Stufe abweichen soll.</translation>
    </message>
    <message>
        <source>Debug information</source>
        <translation>Debug-Informationen</translation>
    </message>
    <message>
        <source>Adds debug information, and leaves the optimisation level as it is.</source>
        <translation>Fügt Debug-Informationen hinzu und lässt die Optimierungsstufe unverändert.</translation>
    </message>
    <message>
        <source>Language standard</source>
        <translation>Sprachstandard</translation>
    </message>
    <message>
        <source>A standard such as c++20 or c11, which applies to the files of that language.</source>
        <translation>Ein Standard wie c++20 oder c11, der für die Dateien dieser Sprache gilt.</translation>
    </message>
    <message>
        <source>Defines</source>
        <translation>Makros</translation>
    </message>
    <message>
        <source>Macros to define, as NAME or NAME=VALUE.</source>
        <translation>Zu definierende Makros, als NAME oder NAME=WERT.</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>Include-Ordner</translation>
    </message>
    <message>
        <source>Folders to search for headers.</source>
        <translation>Ordner, in denen Header gesucht werden.</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flags</translation>
    </message>
    <message>
        <source>Compiler arguments for both host and device code.</source>
        <translation>Compiler-Argumente für Host- und Device-Code.</translation>
    </message>
    <message>
        <source>Host flags</source>
        <translation>Host-Flags</translation>
    </message>
    <message>
        <source>Compiler arguments for host code only.</source>
        <translation>Compiler-Argumente nur für Host-Code.</translation>
    </message>
    <message>
        <source>Device flags</source>
        <translation>Device-Flags</translation>
    </message>
    <message>
        <source>Compiler arguments for device code only.</source>
        <translation>Compiler-Argumente nur für Device-Code.</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Host libraries to link, by name; the model&apos;s own runtime is added for you.</source>
        <translation>Zu linkende Host-Bibliotheken, nach Namen; die Laufzeit des Modells wird automatisch ergänzt.</translation>
    </message>
    <message>
        <source>Library folders</source>
        <translation>Bibliotheksordner</translation>
    </message>
    <message>
        <source>Folders to search for libraries.</source>
        <translation>Ordner, in denen Bibliotheken gesucht werden.</translation>
    </message>
    <message>
        <source>Link flags</source>
        <translation>Link-Flags</translation>
    </message>
    <message>
        <source>Device linker arguments</source>
        <translation>Argumente für den Device-Linker</translation>
    </message>
    <message>
        <source>What the device linker itself should receive, without -Xoffload-linker.</source>
        <translation>Was der Device-Linker selbst erhalten soll, ohne -Xoffload-linker.</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Offload driver</source>
        <translation>Offload-Treiber</translation>
    </message>
    <message>
        <source>Which of clang&apos;s two offload drivers to use.</source>
        <translation>Welcher der beiden Offload-Treiber von clang verwendet wird.</translation>
    </message>
    <message>
        <source>Host triple</source>
        <translation>Host-Tripel</translation>
    </message>
    <message>
        <source>The system that the host code is for, in a cross build.</source>
        <translation>Das System, für das der Host-Code bei einem Cross-Build bestimmt ist.</translation>
    </message>
    <message>
        <source>HIP folder</source>
        <translation>HIP-Ordner</translation>
    </message>
    <message>
        <source>The HIP installation to use, which holds include/hip.</source>
        <translation>Die zu verwendende HIP-Installation, die include/hip enthält.</translation>
    </message>
    <message>
        <source>Device libraries folder</source>
        <translation>Ordner der Device-Bibliotheken</translation>
    </message>
    <message>
        <source>The AMD device libraries to use: the folder that holds ocml.bc.</source>
        <translation>Die zu verwendenden AMD-Device-Bibliotheken: der Ordner mit ocml.bc.</translation>
    </message>
    <message>
        <source>CUDA folder</source>
        <translation>CUDA-Ordner</translation>
    </message>
    <message>
        <source>The CUDA toolkit to use, which holds bin/ptxas.</source>
        <translation>Das zu verwendende CUDA-Toolkit, das bin/ptxas enthält.</translation>
    </message>
    <message>
        <source>OpenMP folder</source>
        <translation>OpenMP-Ordner</translation>
    </message>
    <message>
        <source>The OpenMP offload runtime to use, which holds libomptarget.</source>
        <translation>Die zu verwendende OpenMP-Offload-Laufzeit, die libomptarget enthält.</translation>
    </message>
    <message>
        <source>Precompile shared headers</source>
        <translation>Gemeinsame Header vorkompilieren</translation>
    </message>
    <message>
        <source>Parses the headers that sources share once for each GPU, not once for each source.</source>
        <translation>Parst die gemeinsamen Header der Quelldateien einmal pro GPU statt einmal pro Datei.</translation>
    </message>
    <message>
        <source>Use the result cache</source>
        <translation>Ergebnis-Cache verwenden</translation>
    </message>
    <message>
        <source>Keeps the results of jobs in the user&apos;s cache, for other builds, profiles and projects.</source>
        <translation>Bewahrt Job-Ergebnisse im Cache des Benutzers auf, für andere Builds, Profile und Projekte.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Linking</source>
        <translation>Linken</translation>
    </message>
    <message>
        <source>Build speed</source>
        <translation>Build-Tempo</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>Toolchain</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be changed without changing something else</source>
        <translation>&apos;%1&apos; lässt sich nicht ändern, ohne etwas anderes zu ändern</translation>
    </message>
    <message>
        <source>Make the change in the file&apos;s text.</source>
        <translation>Nehmen Sie die Änderung im Text der Datei vor.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Save the file with LF or CRLF line endings.</source>
        <translation>Speichern Sie die Datei mit LF- oder CRLF-Zeilenenden.</translation>
    </message>
    <message>
        <source>Remove this Markdown fence.</source>
        <translation>Entfernen Sie diese Markdown-Codebegrenzung.</translation>
    </message>
    <message>
        <source>Resolve the merge conflict that left this marker.</source>
        <translation>Lösen Sie den Merge-Konflikt, der diese Markierung hinterlassen hat.</translation>
    </message>
    <message>
        <source>Replace the typographic quotes with straight ones.</source>
        <translation>Ersetzen Sie die typografischen Anführungszeichen durch gerade.</translation>
    </message>
    <message>
        <source>Replace the no-break space on this line with a plain one.</source>
        <translation>Ersetzen Sie das geschützte Leerzeichen in dieser Zeile durch ein normales.</translation>
    </message>
    <message>
        <source>Between double quotes a backslash starts an escape. Write paths with /, or use single quotes.</source>
        <translation>Zwischen doppelten Anführungszeichen beginnt ein Backslash eine Escape-Sequenz. Schreiben Sie Pfade mit /, oder verwenden Sie einfache Anführungszeichen.</translation>
    </message>
    <message>
        <source>A key or a table can be written only once: merge the two.</source>
        <translation>Ein Schlüssel oder eine Tabelle darf nur einmal stehen: Führen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>Start a comment with #.</source>
        <translation>Beginnen Sie einen Kommentar mit #.</translation>
    </message>
    <message>
        <source>Put a target ID or a path in quotes, as in [targets.app.device.&quot;gfx90a:xnack+&quot;].</source>
        <translation>Setzen Sie eine Target-ID oder einen Pfad in Anführungszeichen, wie in [targets.app.device.&quot;gfx90a:xnack+&quot;].</translation>
    </message>
    <message>
        <source>Put text in quotes, as in model = &quot;hip&quot;. Only true, false and numbers go without.</source>
        <translation>Setzen Sie Text in Anführungszeichen, wie in model = &quot;hip&quot;. Nur true, false und Zahlen stehen ohne.</translation>
    </message>
    <message>
        <source>Write a setting as key = value.</source>
        <translation>Schreiben Sie eine Einstellung als Schlüssel = Wert.</translation>
    </message>
    <message>
        <source>Separate the items of a list with commas, and close it with ].</source>
        <translation>Trennen Sie die Einträge einer Liste mit Kommas, und schließen Sie sie mit ].</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation>die Datei ist größer als die Grenze von %1</translation>
    </message>
    <message>
        <source>a key has more than the limit of %1 parts</source>
        <translation>ein Schlüssel hat mehr als die Grenze von %1 Teilen</translation>
    </message>
    <message>
        <source>this is not valid TOML: %1</source>
        <translation>dies ist kein gültiges TOML: %1</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>unbekannter Schlüssel &apos;%1&apos;; meinten Sie &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;</source>
        <translation>unbekannter Schlüssel &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no target &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>es gibt kein Ziel &apos;%1&apos;; meinten Sie &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>there is no target &apos;%1&apos;</source>
        <translation>es gibt kein Ziel &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Wählen Sie eines von: %1.</translation>
    </message>
    <message>
        <source>there is no profile &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>es gibt kein Profil &apos;%1&apos;; meinten Sie &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>there is no profile &apos;%1&apos;</source>
        <translation>es gibt kein Profil &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Add a table [profiles.%1] to the project file.</source>
        <translation>Fügen Sie der Projektdatei eine Tabelle [profiles.%1] hinzu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one string</source>
        <translation>&apos;%1&apos; erwartet eine Zeichenkette</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a list of strings, such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>&apos;%1&apos; erwartet eine Liste von Zeichenketten, etwa [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes true or false</source>
        <translation>&apos;%1&apos; erwartet true oder false</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one of: %2</source>
        <translation>&apos;%1&apos; erwartet eines von: %2</translation>
    </message>
    <message>
        <source>Write each macro as a string: defines = [&quot;NAME=VALUE&quot;].</source>
        <translation>Schreiben Sie jedes Makro als Zeichenkette: defines = [&quot;NAME=WERT&quot;].</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of &apos;%2&apos;; did you mean &apos;%3&apos;?</source>
        <translation>&apos;%1&apos; ist kein Wert von &apos;%2&apos;; meinten Sie &apos;%3&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of &apos;%2&apos;</source>
        <translation>&apos;%1&apos; ist kein Wert von &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not name a language and its standard, as c++20 or c11 do</source>
        <translation>&apos;%1&apos; nennt keine Sprache mit ihrem Standard, wie c++20 oder c11</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would be passed on as a single item, spaces included</source>
        <translation>&apos;%1&apos; würde samt Leerzeichen als ein einziger Eintrag weitergegeben</translation>
    </message>
    <message>
        <source>%1 holds a control character</source>
        <translation>%1 enthält ein Steuerzeichen</translation>
    </message>
    <message>
        <source>no clang was found</source>
        <translation>es wurde kein clang gefunden</translation>
    </message>
    <message>
        <source>Install clang (Debian: clang-19) to build. Inspecting binaries needs no compiler.</source>
        <translation>Installieren Sie zum Bauen clang (Debian: clang-19). Das Untersuchen von Binärdateien braucht keinen Compiler.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not clang, and holds no compiler and no SDK</source>
        <translation>&apos;%1&apos; ist nicht clang und enthält weder Compiler noch SDK</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the added paths</source>
        <translation>&apos;%1&apos; gehört nicht zu den hinzugefügten Pfaden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already, so nothing was written</source>
        <translation>&apos;%1&apos; existiert bereits, daher wurde nichts geschrieben</translation>
    </message>
    <message>
        <source>Choose an empty folder, or move that file away.</source>
        <translation>Wählen Sie einen leeren Ordner, oder verschieben Sie diese Datei.</translation>
    </message>
    <message>
        <source>the sources use several models: %1</source>
        <translation>die Quelldateien verwenden mehrere Modelle: %1</translation>
    </message>
    <message>
        <source>Choose one with --model. The sources of the others are then left out.</source>
        <translation>Wählen Sie eines mit --model. Die Quelldateien der anderen bleiben dann außen vor.</translation>
    </message>
    <message>
        <source>HIP: heat flow for three AMD targets, with device code in a static library</source>
        <translation>HIP: Wärmefluss für drei AMD-Ziele, mit Device-Code in einer statischen Bibliothek</translation>
    </message>
    <message>
        <source>CUDA: a histogram in shared memory, for A100 and H100</source>
        <translation>CUDA: ein Histogramm im Shared Memory, für A100 und H100</translation>
    </message>
    <message>
        <source>OpenMP: one Jacobi solver for an AMD and an NVIDIA GPU</source>
        <translation>OpenMP: ein Jacobi-Löser für eine AMD- und eine NVIDIA-GPU</translation>
    </message>
    <message>
        <source>OpenMP: counts primes on the CPU plugin, so it runs without a GPU</source>
        <translation>OpenMP: zählt Primzahlen auf dem CPU-Plugin, läuft also ohne GPU</translation>
    </message>
    <message>
        <source>there is no example &apos;%1&apos;</source>
        <translation>es gibt kein Beispiel &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there are no HIP, CUDA, C or C++ sources in &apos;%1&apos;</source>
        <translation>es gibt keine HIP-, CUDA-, C- oder C++-Quelldateien in &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Start from an example: fatline init --example hip-heat</source>
        <translation>Beginnen Sie mit einem Beispiel: fatline init --example hip-heat</translation>
    </message>
    <message>
        <source>no image is for the archs asked for; the file has %1</source>
        <translation>kein Image ist für die verlangten Architekturen; die Datei hat %1</translation>
    </message>
    <message>
        <source>changes that fail on &apos;%1&apos;: %2</source>
        <translation>Änderungen, die an &apos;%1&apos; scheitern: %2</translation>
    </message>
    <message>
        <source>the file is sound, and has no device images</source>
        <translation>die Datei ist intakt und hat keine Device-Images</translation>
    </message>
    <message>
        <source>no kernel matches &apos;%1&apos;</source>
        <translation>kein Kernel passt auf &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a kind of change; there are %2</source>
        <translation>&apos;%1&apos; ist keine Art von Änderung; es gibt %2</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;, an allowance must follow a quantity and be a whole number or percentage, as in registers=8 or size=5%</source>
        <translation>in &apos;%1&apos; muss eine Toleranz auf eine Größe folgen und eine ganze Zahl oder Prozentangabe sein, wie in registers=8 oder size=5%</translation>
    </message>
    <message>
        <source>the kernels of %1 cannot be read, so they were not compared</source>
        <translation>die Kernel von %1 sind nicht lesbar und wurden daher nicht verglichen</translation>
    </message>
    <message>
        <source>The program has code for %1, and no GPU was found on this computer.</source>
        <translation>Das Programm hat Code für %1, und in diesem Computer wurde keine GPU gefunden.</translation>
    </message>
    <message>
        <source>Run it on a computer with such a GPU, or add &quot;host&quot; to &apos;archs&apos; to offload to the CPU.</source>
        <translation>Führen Sie es auf einem Computer mit einer solchen GPU aus, oder fügen Sie &quot;host&quot; zu &apos;archs&apos; hinzu, um auf die CPU auszulagern.</translation>
    </message>
    <message>
        <source>Run it on a computer with such a GPU, and check that the GPU&apos;s driver is loaded there.</source>
        <translation>Führen Sie es auf einem Computer mit einer solchen GPU aus, und prüfen Sie, ob dort der GPU-Treiber geladen ist.</translation>
    </message>
    <message>
        <source>The program has code for %1, none of which loads on this computer&apos;s %2.</source>
        <translation>Das Programm hat Code für %1, wovon nichts auf der %2 dieses Computers lädt.</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; or &quot;native&quot; to &apos;archs&apos;.</source>
        <translation>Fügen Sie &quot;%1&quot; oder &quot;native&quot; zu &apos;archs&apos; hinzu.</translation>
    </message>
    <message>
        <source>the program offloaded; OpenMP kernel launches: %1</source>
        <translation>das Programm hat ausgelagert; OpenMP-Kernelstarts: %1</translation>
    </message>
    <message>
        <source>this program&apos;s kernels cannot run on this computer</source>
        <translation>die Kernel dieses Programms können auf diesem Computer nicht laufen</translation>
    </message>
    <message>
        <source>the program did not offload: it launched no OpenMP kernel</source>
        <translation>das Programm hat nicht ausgelagert: Es hat keinen OpenMP-Kernel gestartet</translation>
    </message>
    <message>
        <source>A device can load its code, so it reached no target region, or offloading is turned off.</source>
        <translation>Ein Device kann seinen Code laden, also hat es keine Target-Region erreicht, oder Offloading ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Check OMP_TARGET_OFFLOAD, OMP_DEFAULT_DEVICE and the &apos;if&apos; clauses of its target regions.</source>
        <translation>Prüfen Sie OMP_TARGET_OFFLOAD, OMP_DEFAULT_DEVICE und die &apos;if&apos;-Klauseln seiner Target-Regionen.</translation>
    </message>
    <message>
        <source>name the target to run: %1</source>
        <translation>nennen Sie das auszuführende Ziel: %1</translation>
    </message>
    <message>
        <source>the project has no program to run</source>
        <translation>das Projekt hat kein ausführbares Programm</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a program for this computer</source>
        <translation>&apos;%1&apos; ist kein Programm für diesen Computer</translation>
    </message>
    <message>
        <source>the program was ended by a signal: %1</source>
        <translation>das Programm wurde durch ein Signal beendet: %1</translation>
    </message>
    <message>
        <source>FATLINE_CACHE_SIZE is &apos;%1&apos;, which is not a size like 500M or 20G</source>
        <translation>FATLINE_CACHE_SIZE ist &apos;%1&apos;, was keine Größe wie 500M oder 20G ist</translation>
    </message>
    <message>
        <source>cannot read &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>the default of %1</source>
        <translation>die Vorgabe von %1</translation>
    </message>
    <message>
        <source>%1, from the command line</source>
        <translation>%1, von der Befehlszeile</translation>
    </message>
    <message>
        <source>supplied by Fatline: %1</source>
        <translation>von Fatline ergänzt: %1</translation>
    </message>
    <message>
        <source>Fatline: %1</source>
        <translation>Fatline: %1</translation>
    </message>
    <message>
        <source>clang&apos;s driver</source>
        <translation>der Treiber von clang</translation>
    </message>
    <message>
        <source>HIP&apos;s headers were not found</source>
        <translation>die HIP-Header wurden nicht gefunden</translation>
    </message>
    <message>
        <source>Install ROCm (Debian: libamdhip64-dev), or set hip_path in fatline.local.toml.</source>
        <translation>Installieren Sie ROCm (Debian: libamdhip64-dev), oder setzen Sie hip_path in fatline.local.toml.</translation>
    </message>
    <message>
        <source>the ROCm device libraries were not found</source>
        <translation>die ROCm-Device-Bibliotheken wurden nicht gefunden</translation>
    </message>
    <message>
        <source>Install rocm-device-libs, or set device_lib_path in fatline.local.toml.</source>
        <translation>Installieren Sie rocm-device-libs, oder setzen Sie device_lib_path in fatline.local.toml.</translation>
    </message>
    <message>
        <source>no CUDA toolkit was found</source>
        <translation>es wurde kein CUDA-Toolkit gefunden</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s CUDA toolkit, or set cuda_path in fatline.local.toml.</source>
        <translation>Installieren Sie NVIDIAs CUDA-Toolkit, oder setzen Sie cuda_path in fatline.local.toml.</translation>
    </message>
    <message>
        <source>no OpenMP offload runtime of version %1 was found</source>
        <translation>es wurde keine OpenMP-Offload-Laufzeit der Version %1 gefunden</translation>
    </message>
    <message>
        <source>the linker does not search the folder of %1</source>
        <translation>der Linker durchsucht den Ordner von %1 nicht</translation>
    </message>
    <message>
        <source>the program must find %1 when it starts</source>
        <translation>das Programm muss %1 beim Start finden</translation>
    </message>
    <message>
        <source>the HIP installation to use</source>
        <translation>die zu verwendende HIP-Installation</translation>
    </message>
    <message>
        <source>clang does not link the HIP runtime</source>
        <translation>clang linkt die HIP-Laufzeit nicht</translation>
    </message>
    <message>
        <source>clang does not look for the device libraries there</source>
        <translation>clang sucht die Device-Bibliotheken dort nicht</translation>
    </message>
    <message>
        <source>the device libraries are too old for code object version 6</source>
        <translation>die Device-Bibliotheken sind zu alt für Codeobjekt-Version 6</translation>
    </message>
    <message>
        <source>the CUDA toolkit to use</source>
        <translation>das zu verwendende CUDA-Toolkit</translation>
    </message>
    <message>
        <source>clang does not search the folder of Thrust and CUB</source>
        <translation>clang durchsucht den Ordner von Thrust und CUB nicht</translation>
    </message>
    <message>
        <source>clang does not link the CUDA runtime</source>
        <translation>clang linkt die CUDA-Laufzeit nicht</translation>
    </message>
    <message>
        <source>omp.h is not installed with this compiler</source>
        <translation>omp.h ist nicht mit diesem Compiler installiert</translation>
    </message>
    <message>
        <source>clang does not look for the NVPTX runtime there</source>
        <translation>clang sucht die NVPTX-Laufzeit dort nicht</translation>
    </message>
    <message>
        <source>standalone code is built without the device libraries</source>
        <translation>Standalone-Code wird ohne die Device-Bibliotheken gebaut</translation>
    </message>
    <message>
        <source>these HIP headers need a macro that clang no longer defines</source>
        <translation>diese HIP-Header brauchen ein Makro, das clang nicht mehr definiert</translation>
    </message>
    <message>
        <source>its offload driver is too old</source>
        <translation>sein Offload-Treiber ist zu alt</translation>
    </message>
    <message>
        <source>Install clang %1 or later.</source>
        <translation>Installieren Sie clang %1 oder neuer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not clang</source>
        <translation>&apos;%1&apos; ist nicht clang</translation>
    </message>
    <message>
        <source>%1 does not know this GPU</source>
        <translation>%1 kennt diese GPU nicht</translation>
    </message>
    <message>
        <source>Use a clang that knows it: a newer one for a new GPU, an older one for a retired GPU.</source>
        <translation>Verwenden Sie einen clang, der sie kennt: einen neueren für eine neue GPU, einen älteren für eine ausgemusterte.</translation>
    </message>
    <message>
        <source>the device libraries in %1 do not cover this GPU</source>
        <translation>die Device-Bibliotheken in %1 decken diese GPU nicht ab</translation>
    </message>
    <message>
        <source>Install a newer ROCm, or set device_lib_path to newer device libraries.</source>
        <translation>Installieren Sie ein neueres ROCm, oder setzen Sie device_lib_path auf neuere Device-Bibliotheken.</translation>
    </message>
    <message>
        <source>the ptxas of %1 does not support this GPU</source>
        <translation>das ptxas von %1 unterstützt diese GPU nicht</translation>
    </message>
    <message>
        <source>Set cuda_path to a toolkit that does: a newer one for a new GPU, an older one for a retired GPU.</source>
        <translation>Setzen Sie cuda_path auf ein Toolkit, das es tut: ein neueres für eine neue GPU, ein älteres für eine ausgemusterte.</translation>
    </message>
    <message>
        <source>%1 was built without code for this GPU</source>
        <translation>%1 wurde ohne Code für diese GPU gebaut</translation>
    </message>
    <message>
        <source>Use a clang whose OpenMP device runtime covers it.</source>
        <translation>Verwenden Sie einen clang, dessen OpenMP-Device-Laufzeit sie abdeckt.</translation>
    </message>
    <message>
        <source>these HIP headers need hip.bc, which clang no longer links</source>
        <translation>diese HIP-Header brauchen hip.bc, das clang nicht mehr linkt</translation>
    </message>
    <message>
        <source>a test kernel does not build: %1</source>
        <translation>ein Testkernel lässt sich nicht bauen: %1</translation>
    </message>
    <message>
        <source>Check that the compiler&apos;s tools and the SDK are completely installed.</source>
        <translation>Prüfen Sie, ob die Werkzeuge des Compilers und das SDK vollständig installiert sind.</translation>
    </message>
    <message>
        <source>%1 is newer than %2 supports</source>
        <translation>%1 ist neuer, als %2 unterstützt</translation>
    </message>
    <message>
        <source>Use a newer clang (CUDA 13 needs clang 22), or set cuda_path to an older toolkit.</source>
        <translation>Verwenden Sie einen neueren clang (CUDA 13 braucht clang 22), oder setzen Sie cuda_path auf ein älteres Toolkit.</translation>
    </message>
    <message>
        <source>it finds no C++ standard library</source>
        <translation>er findet keine C++-Standardbibliothek</translation>
    </message>
    <message>
        <source>Install the g++ or libstdc++ development package for the newest GCC on this computer.</source>
        <translation>Installieren Sie das g++- oder libstdc++-Entwicklungspaket für den neuesten GCC auf diesem Computer.</translation>
    </message>
    <message>
        <source>the device libraries do not fit this compiler and these headers: %1</source>
        <translation>die Device-Bibliotheken passen nicht zu diesem Compiler und diesen Headern: %1</translation>
    </message>
    <message>
        <source>Use the HIP headers and device libraries of one ROCm release, with a clang at least as new.</source>
        <translation>Verwenden Sie HIP-Header und Device-Bibliotheken derselben ROCm-Version, mit einem mindestens ebenso neuen clang.</translation>
    </message>
    <message>
        <source>the compiler was ended by a signal: %1</source>
        <translation>der Compiler wurde durch ein Signal beendet: %1</translation>
    </message>
    <message>
        <source>OpenMP runtime %1</source>
        <translation>OpenMP-Laufzeit %1</translation>
    </message>
    <message>
        <source>ROCm device libraries</source>
        <translation>ROCm-Device-Bibliotheken</translation>
    </message>
    <message>
        <source>there is no compiler &apos;%1&apos;</source>
        <translation>es gibt keinen Compiler &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Name one of %1, or remove &apos;toolchain&apos; to let Fatline choose.</source>
        <translation>Nennen Sie einen von %1, oder entfernen Sie &apos;toolchain&apos;, damit Fatline wählt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not hold what %2 names</source>
        <translation>&apos;%1&apos; enthält nicht, was %2 bezeichnet</translation>
    </message>
    <message>
        <source>Correct the path, or remove &apos;%1&apos; to let Fatline search.</source>
        <translation>Korrigieren Sie den Pfad, oder entfernen Sie &apos;%1&apos;, damit Fatline sucht.</translation>
    </message>
    <message>
        <source>cannot build %1 for %2: %3</source>
        <translation>%1 kann nicht für %2 gebaut werden: %3</translation>
    </message>
    <message>
        <source>cannot build %1 with %2: %3</source>
        <translation>%1 kann nicht mit %2 gebaut werden: %3</translation>
    </message>
    <message>
        <source>Fatline tried each compiler with the SDKs that it found; &apos;fatline doctor&apos; shows them all.</source>
        <translation>Fatline hat jeden Compiler mit den gefundenen SDKs versucht; &apos;fatline doctor&apos; zeigt sie alle.</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;? If the name is right, a newer clang is needed.</source>
        <translation>Meinten Sie &apos;%1&apos;? Stimmt der Name, ist ein neuerer clang nötig.</translation>
    </message>
    <message>
        <source>Set toolchain = &quot;%1&quot;, which can build it, or remove &apos;toolchain&apos;.</source>
        <translation>Setzen Sie toolchain = &quot;%1&quot;, der es bauen kann, oder entfernen Sie &apos;toolchain&apos;.</translation>
    </message>
    <message>
        <source>Install clang (Debian: clang-19), or set &apos;toolchain&apos; in fatline.local.toml to its path.</source>
        <translation>Installieren Sie clang (Debian: clang-19), oder setzen Sie &apos;toolchain&apos; in fatline.local.toml auf seinen Pfad.</translation>
    </message>
    <message>
        <source>Port it to HIP (hipify does most of that), keep it under &apos;#ifdef __CUDA__&apos;, or set model = &quot;cuda&quot; and NVIDIA &apos;archs&apos; in %1.</source>
        <translation>Portieren Sie es nach HIP (hipify erledigt das meiste), stellen Sie es unter &apos;#ifdef __CUDA__&apos;, oder setzen Sie model = &quot;cuda&quot; und NVIDIA-&apos;archs&apos; in %1.</translation>
    </message>
    <message>
        <source>Use CUDA&apos;s counterpart, keep it under &apos;#ifdef __HIP__&apos;, or set model = &quot;hip&quot; and AMD &apos;archs&apos; in %1.</source>
        <translation>Verwenden Sie das CUDA-Gegenstück, stellen Sie es unter &apos;#ifdef __HIP__&apos;, oder setzen Sie model = &quot;hip&quot; und AMD-&apos;archs&apos; in %1.</translation>
    </message>
    <message>
        <source>the error is here</source>
        <translation>der Fehler ist hier</translation>
    </message>
    <message>
        <source>This file includes a header of NVIDIA&apos;s CUDA, and is compiled for AMD GPUs.</source>
        <translation>Diese Datei bindet einen Header von NVIDIAs CUDA ein und wird für AMD-GPUs kompiliert.</translation>
    </message>
    <message>
        <source>This file includes a header of AMD&apos;s HIP, and is compiled for NVIDIA GPUs. There those headers only wrap CUDA, and they do not fit this CUDA release.</source>
        <translation>Diese Datei bindet einen Header von AMDs HIP ein und wird für NVIDIA-GPUs kompiliert. Dort umhüllen diese Header nur CUDA, und sie passen nicht zu dieser CUDA-Version.</translation>
    </message>
    <message>
        <source>No input offers it for %1. The device code of %2 is final, built without rdc, so it offers nothing to other files.</source>
        <translation>Keine Eingabe bietet es für %1 an. Der Device-Code von %2 ist ohne rdc fertig gebaut und bietet anderen Dateien daher nichts an.</translation>
    </message>
    <message>
        <source>If %1 defines it, rebuild that with -fgpu-rdc. Otherwise add what does to &apos;sources&apos;, &apos;objects&apos; or &apos;uses&apos;.</source>
        <translation>Wenn %1 es definiert, bauen Sie das mit -fgpu-rdc neu. Andernfalls fügen Sie das Definierende zu &apos;sources&apos;, &apos;objects&apos; oder &apos;uses&apos; hinzu.</translation>
    </message>
    <message>
        <source>A device library is bitcode from LLVM %1, which clang %2 cannot read.</source>
        <translation>Eine Device-Bibliothek ist Bitcode von LLVM %1, den clang %2 nicht lesen kann.</translation>
    </message>
    <message>
        <source>Set &apos;toolchain&apos; to the clang that came with the libraries, or &apos;device_lib_path&apos; to libraries for this clang.</source>
        <translation>Setzen Sie &apos;toolchain&apos; auf den clang, der zu den Bibliotheken gehört, oder &apos;device_lib_path&apos; auf Bibliotheken für diesen clang.</translation>
    </message>
    <message>
        <source>the build record &apos;%1&apos; is damaged or cut short</source>
        <translation>die Build-Aufzeichnung &apos;%1&apos; ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>a part of the build record &apos;%1&apos; is damaged, so some jobs may be missing</source>
        <translation>ein Teil der Build-Aufzeichnung &apos;%1&apos; ist beschädigt, daher können Jobs fehlen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too large: a build record may take %2, and %3 when expanded</source>
        <translation>&apos;%1&apos; ist zu groß: eine Build-Aufzeichnung darf %2 belegen, entpackt %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a build record, or its beginning is damaged</source>
        <translation>&apos;%1&apos; ist keine Build-Aufzeichnung, oder ihr Anfang ist beschädigt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a build record of version %2, and this Fatline reads up to version %3</source>
        <translation>&apos;%1&apos; ist eine Build-Aufzeichnung der Version %2, und dieses Fatline liest bis Version %3</translation>
    </message>
    <message>
        <source>Open it with a newer Fatline.</source>
        <translation>Öffnen Sie sie mit einem neueren Fatline.</translation>
    </message>
    <message>
        <source>Use a compiler and SDKs on the shared file system, or start the build on one of the nodes.</source>
        <translation>Verwenden Sie Compiler und SDKs im gemeinsamen Dateisystem, oder starten Sie den Build auf einem der Knoten.</translation>
    </message>
    <message>
        <source>this build is to run on Slurm, but srun was not found</source>
        <translation>dieser Build soll auf Slurm laufen, aber srun wurde nicht gefunden</translation>
    </message>
    <message>
        <source>Build on a computer of the cluster, or with --run-on local.</source>
        <translation>Bauen Sie auf einem Computer des Clusters oder mit --run-on local.</translation>
    </message>
    <message>
        <source>The rest of the build ran on this computer.</source>
        <translation>Der Rest des Builds lief auf diesem Computer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the same on the node %2 as here</source>
        <translation>&apos;%1&apos; ist auf dem Knoten %2 nicht dasselbe wie hier</translation>
    </message>
    <message>
        <source>&apos;%1&apos; fails on the node %2, but not here</source>
        <translation>&apos;%1&apos; schlägt auf dem Knoten %2 fehl, hier aber nicht</translation>
    </message>
    <message>
        <source>Slurm did not finish &apos;%1&apos; in %2 attempts</source>
        <translation>Slurm hat &apos;%1&apos; in %2 Versuchen nicht abgeschlossen</translation>
    </message>
    <message>
        <source>The source is not at fault. Check &apos;slurm_args&apos; and the nodes, or build with --run-on local.</source>
        <translation>Am Quelltext liegt es nicht. Prüfen Sie &apos;slurm_args&apos; und die Knoten, oder bauen Sie mit --run-on local.</translation>
    </message>
    <message>
        <source>Slurm lost the step for &apos;%1&apos;, so it was run again</source>
        <translation>Slurm hat den Schritt für &apos;%1&apos; verloren, daher lief er erneut</translation>
    </message>
    <message>
        <source>%1 was killed on the node %2</source>
        <translation>%1 wurde auf dem Knoten %2 zwangsweise beendet</translation>
    </message>
    <message>
        <source>the step had asked for %1 of memory</source>
        <translation>der Schritt hatte %1 Speicher angefordert</translation>
    </message>
    <message>
        <source>Keep the project on a file system that the nodes share, under the same path.</source>
        <translation>Legen Sie das Projekt in ein Dateisystem, das die Knoten unter demselben Pfad teilen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a step that this release of Fatline wrote</source>
        <translation>&apos;%1&apos; ist kein Schritt, den diese Version von Fatline geschrieben hat</translation>
    </message>
    <message>
        <source>the node wrote &apos;%1&apos;, but it has not arrived here</source>
        <translation>der Knoten hat &apos;%1&apos; geschrieben, aber es ist hier nicht angekommen</translation>
    </message>
    <message>
        <source>the command of &apos;%1&apos; holds a line break, which a Ninja file cannot</source>
        <translation>der Befehl von &apos;%1&apos; enthält einen Zeilenumbruch, was in einer Ninja-Datei nicht möglich ist</translation>
    </message>
    <message>
        <source>If a target needs them, let the original build make them, and list the objects in &apos;objects&apos;.</source>
        <translation>Wenn ein Ziel sie braucht, lassen Sie sie vom ursprünglichen Build erzeugen und nennen Sie die Objekte in &apos;objects&apos;.</translation>
    </message>
    <message>
        <source>files were left out because they are not C, C++, HIP or CUDA sources</source>
        <translation>Dateien wurden ausgelassen, weil sie keine C-, C++-, HIP- oder CUDA-Quelldateien sind</translation>
    </message>
    <message>
        <source>files were left out because they are compiled to assembly, PTX, bitcode or half an object</source>
        <translation>Dateien wurden ausgelassen, weil sie zu Assembler, PTX, Bitcode oder einem halben Objekt kompiliert werden</translation>
    </message>
    <message>
        <source>Fatline decides what each job makes, and names the files.</source>
        <translation>Fatline bestimmt, was jeder Job erzeugt, und benennt die Dateien.</translation>
    </message>
    <message>
        <source>Fatline finds out by itself which headers a file reads.</source>
        <translation>Fatline ermittelt selbst, welche Header eine Datei liest.</translation>
    </message>
    <message>
        <source>Fatline reads the compiler&apos;s messages, and shows them in its own way.</source>
        <translation>Fatline liest die Meldungen des Compilers und zeigt sie auf eigene Weise.</translation>
    </message>
    <message>
        <source>Fatline makes the code of libraries position-independent by itself.</source>
        <translation>Fatline macht den Code von Bibliotheken selbst positionsunabhängig.</translation>
    </message>
    <message>
        <source>Fatline precompiles shared headers by itself.</source>
        <translation>Fatline kompiliert gemeinsame Header selbst vor.</translation>
    </message>
    <message>
        <source>Fatline passes this where it is needed.</source>
        <translation>Fatline übergibt dies, wo es nötig ist.</translation>
    </message>
    <message>
        <source>Fatline does not scan for C++ modules.</source>
        <translation>Fatline sucht nicht nach C++-Modulen.</translation>
    </message>
    <message>
        <source>That is what it means.</source>
        <translation>Das ist seine Bedeutung.</translation>
    </message>
    <message>
        <source>This is clang&apos;s nearest equivalent.</source>
        <translation>Dies ist die nächste Entsprechung in clang.</translation>
    </message>
    <message>
        <source>Only Microsoft&apos;s compiler takes it.</source>
        <translation>Nur Microsofts Compiler nimmt es an.</translation>
    </message>
    <message>
        <source>That is the default.</source>
        <translation>Das ist die Vorgabe.</translation>
    </message>
    <message>
        <source>Fatline builds HIP, CUDA and OpenMP, and no other model.</source>
        <translation>Fatline baut HIP, CUDA und OpenMP, aber kein anderes Modell.</translation>
    </message>
    <message>
        <source>clang does not know this option of the original compiler.</source>
        <translation>clang kennt diese Option des ursprünglichen Compilers nicht.</translation>
    </message>
    <message>
        <source>clang warns about other things than the original compiler, so the build could fail.</source>
        <translation>clang warnt vor anderen Dingen als der ursprüngliche Compiler, daher könnte der Build fehlschlagen.</translation>
    </message>
    <message>
        <source>It is meant for the original compiler&apos;s linker plugin.</source>
        <translation>Es ist für das Linker-Plugin des ursprünglichen Compilers bestimmt.</translation>
    </message>
    <message>
        <source>A project file cannot hold a control character.</source>
        <translation>Eine Projektdatei kann kein Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>In a link it has no effect, or follows from the target&apos;s settings.</source>
        <translation>Beim Linken hat es keine Wirkung oder folgt aus den Einstellungen des Ziels.</translation>
    </message>
    <message>
        <source>Which GPUs it means depends on the version of nvcc.</source>
        <translation>Welche GPUs gemeint sind, hängt von der nvcc-Version ab.</translation>
    </message>
    <message>
        <source>Fatline makes machine code for each arch, and without rdc PTX for the newest.</source>
        <translation>Fatline erzeugt Maschinencode für jede Architektur und ohne rdc PTX für die neueste.</translation>
    </message>
    <message>
        <source>Fatline makes no PTX without machine code, so this arch gets that too.</source>
        <translation>Fatline erzeugt kein PTX ohne Maschinencode, daher erhält diese Architektur auch diesen.</translation>
    </message>
    <message>
        <source>-code names the GPUs.</source>
        <translation>-code nennt die GPUs.</translation>
    </message>
    <message>
        <source>clang passes it on to ptxas.</source>
        <translation>clang reicht es an ptxas weiter.</translation>
    </message>
    <message>
        <source>clang has no such switch, so the result is the precise one.</source>
        <translation>clang hat keinen solchen Schalter, daher ist das Ergebnis das genaue.</translation>
    </message>
    <message>
        <source>It is nvcc&apos;s, and did not do this for the original compiler.</source>
        <translation>Es gehört zu nvcc und hatte beim ursprünglichen Compiler nicht diese Wirkung.</translation>
    </message>
    <message>
        <source>clang passes it on to nvlink.</source>
        <translation>clang reicht es an nvlink weiter.</translation>
    </message>
    <message>
        <source>The file has no device code.</source>
        <translation>Die Datei hat keinen Device-Code.</translation>
    </message>
    <message>
        <source>clang always allows this.</source>
        <translation>clang erlaubt dies immer.</translation>
    </message>
    <message>
        <source>clang compiles the host code itself.</source>
        <translation>clang kompiliert den Host-Code selbst.</translation>
    </message>
    <message>
        <source>Fatline links the model&apos;s runtime by itself.</source>
        <translation>Fatline linkt die Laufzeitbibliothek des Modells selbst.</translation>
    </message>
    <message>
        <source>It concerns nvcc&apos;s own messages.</source>
        <translation>Es betrifft die eigenen Meldungen von nvcc.</translation>
    </message>
    <message>
        <source>It concerns only how nvcc goes about its work.</source>
        <translation>Es betrifft nur die Arbeitsweise von nvcc.</translation>
    </message>
    <message>
        <source>clang has no equivalent.</source>
        <translation>clang hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>Fatline builds for AMD and NVIDIA GPUs only.</source>
        <translation>Fatline baut nur für GPUs von AMD und NVIDIA.</translation>
    </message>
    <message>
        <source>Only the GPUs in it carry over to clang.</source>
        <translation>Nur die darin genannten GPUs gehen auf clang über.</translation>
    </message>
    <message>
        <source>The CPU plugin&apos;s code is built for the host&apos;s processor.</source>
        <translation>Der Code des CPU-Plugins wird für den Prozessor des Hosts gebaut.</translation>
    </message>
    <message>
        <source>It is left out of the archs.</source>
        <translation>Es wird nicht in die Architekturen aufgenommen.</translation>
    </message>
    <message>
        <source>A file has one model in Fatline, and this one&apos;s is not OpenMP.</source>
        <translation>In Fatline hat eine Datei ein Modell, und das dieser Datei ist nicht OpenMP.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a GPU that Fatline can build for.</source>
        <translation>&apos;%1&apos; ist keine GPU, für die Fatline bauen kann.</translation>
    </message>
    <message>
        <source>Such a file cannot be linked, so it is a target of its own.</source>
        <translation>Eine solche Datei lässt sich nicht linken, daher ist sie ein eigenes Ziel.</translation>
    </message>
    <message>
        <source>Fatline finds the SDKs by itself.</source>
        <translation>Fatline findet die SDKs selbst.</translation>
    </message>
    <message>
        <source>Fatline lets a program find its runtime and its project&apos;s libraries.</source>
        <translation>Fatline sorgt dafür, dass ein Programm seine Laufzeitbibliothek und die Bibliotheken seines Projekts findet.</translation>
    </message>
    <message>
        <source>clang searches this folder, or its own of that kind, anyway.</source>
        <translation>clang durchsucht diesen Ordner, oder seinen eigenen dieser Art, ohnehin.</translation>
    </message>
    <message>
        <source>Fatline adds the folders of this SDK.</source>
        <translation>Fatline fügt die Ordner dieses SDKs hinzu.</translation>
    </message>
    <message>
        <source>This computer has no such folder.</source>
        <translation>Dieser Computer hat keinen solchen Ordner.</translation>
    </message>
    <message>
        <source>The archives that it applies to are taken in whole.</source>
        <translation>Die Archive, für die es gilt, werden ganz aufgenommen.</translation>
    </message>
    <message>
        <source>It depends on its place among the libraries, which Fatline puts in order by itself.</source>
        <translation>Es hängt von seinem Platz zwischen den Bibliotheken ab, die Fatline selbst ordnet.</translation>
    </message>
    <message>
        <source>%1 = %2 in %3</source>
        <translation>%1 = %2 in %3</translation>
    </message>
    <message>
        <source>A later flag overrides it.</source>
        <translation>Ein späteres Flag überschreibt es.</translation>
    </message>
    <message>
        <source>It is neither a flag nor a file to compile or link.</source>
        <translation>Es ist weder ein Flag noch eine Datei zum Kompilieren oder Linken.</translation>
    </message>
    <message>
        <source>(no -O)</source>
        <translation>(kein -O)</translation>
    </message>
    <message>
        <source>That is the original compiler&apos;s default.</source>
        <translation>Das ist die Vorgabe des ursprünglichen Compilers.</translation>
    </message>
    <message>
        <source>(no -G)</source>
        <translation>(kein -G)</translation>
    </message>
    <message>
        <source>flags were dropped without which the program may not be the same</source>
        <translation>es wurden Flags verworfen, ohne die das Programm anders ausfallen kann</translation>
    </message>
    <message>
        <source>The list of flags gives the reasons. Compare the two programs with &apos;fatline diff&apos;.</source>
        <translation>Die Liste der Flags nennt die Gründe. Vergleichen Sie beide Programme mit &apos;fatline diff&apos;.</translation>
    </message>
    <message>
        <source>files will be compiled as C or C++ by their suffix, unlike before</source>
        <translation>Dateien werden, anders als zuvor, nach ihrer Endung als C oder C++ kompiliert</translation>
    </message>
    <message>
        <source>Rename them to .c or .cpp.</source>
        <translation>Benennen Sie sie in .c oder .cpp um.</translation>
    </message>
    <message>
        <source>the project reads files that the original build generates, and Fatline does not</source>
        <translation>das Projekt liest Dateien, die der ursprüngliche Build erzeugt, Fatline aber nicht</translation>
    </message>
    <message>
        <source>Run the original build until they exist, and again when their inputs change.</source>
        <translation>Führen Sie den ursprünglichen Build aus, bis sie existieren, und erneut, wenn sich ihre Eingaben ändern.</translation>
    </message>
    <message>
        <source>sources that the build names are not there</source>
        <translation>Quelldateien, die der Build nennt, sind nicht vorhanden</translation>
    </message>
    <message>
        <source>If the original build generates them, run it. Otherwise remove them from &apos;sources&apos;.</source>
        <translation>Wenn der ursprüngliche Build sie erzeugt, führen Sie ihn aus. Sonst entfernen Sie sie aus &apos;sources&apos;.</translation>
    </message>
    <message>
        <source>the build compiles no C, C++, HIP or CUDA source</source>
        <translation>der Build kompiliert keine C-, C++-, HIP- oder CUDA-Quelldatei</translation>
    </message>
    <message>
        <source>CMake does not report the commands that run before or after a link, such as POST_BUILD</source>
        <translation>CMake meldet keine Befehle, die vor oder nach dem Linken laufen, etwa POST_BUILD</translation>
    </message>
    <message>
        <source>CMake could not configure &apos;%1&apos;</source>
        <translation>CMake konnte &apos;%1&apos; nicht konfigurieren</translation>
    </message>
    <message>
        <source>Mend what CMake reports, in the environment that the build needs, and import again.</source>
        <translation>Beheben Sie, was CMake meldet, in der Umgebung, die der Build braucht, und importieren Sie erneut.</translation>
    </message>
    <message>
        <source>a command has more than %1 arguments</source>
        <translation>ein Befehl hat mehr als %1 Argumente</translation>
    </message>
    <message>
        <source>the commands have more than %1 arguments in all</source>
        <translation>die Befehle haben zusammen mehr als %1 Argumente</translation>
    </message>
    <message>
        <source>response files name each other more than %1 deep, or in a circle</source>
        <translation>Antwortdateien verweisen mehr als %1 Ebenen tief oder im Kreis aufeinander</translation>
    </message>
    <message>
        <source>response files are missing, so the flags in them are not known</source>
        <translation>Antwortdateien fehlen, daher sind die Flags darin unbekannt</translation>
    </message>
    <message>
        <source>Run the original build with its response files kept, and import again.</source>
        <translation>Führen Sie den ursprünglichen Build so aus, dass seine Antwortdateien erhalten bleiben, und importieren Sie erneut.</translation>
    </message>
    <message>
        <source>the response files hold more than %1 in all</source>
        <translation>die Antwortdateien enthalten zusammen mehr als %1</translation>
    </message>
    <message>
        <source>entry %1 is not an object</source>
        <translation>Eintrag %1 ist kein Objekt</translation>
    </message>
    <message>
        <source>entry %1 has no text in &quot;%2&quot;</source>
        <translation>Eintrag %1 hat keinen Text in &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the &quot;arguments&quot; of entry %1 are not all strings</source>
        <translation>die &quot;arguments&quot; von Eintrag %1 sind nicht alle Zeichenketten</translation>
    </message>
    <message>
        <source>entry %1 has neither a string &quot;command&quot; nor a list &quot;arguments&quot;</source>
        <translation>Eintrag %1 hat weder eine Zeichenkette &quot;command&quot; noch eine Liste &quot;arguments&quot;</translation>
    </message>
    <message>
        <source>the build was recorded in &apos;%1&apos;; its files are in &apos;%2&apos;</source>
        <translation>der Build wurde in &apos;%1&apos; aufgezeichnet; seine Dateien liegen in &apos;%2&apos;</translation>
    </message>
    <message>
        <source>this is not a list of compile commands</source>
        <translation>dies ist keine Liste von Kompilierbefehlen</translation>
    </message>
    <message>
        <source>there are more than %1 commands</source>
        <translation>es sind mehr als %1 Befehle</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>die Datei ist größer als %1</translation>
    </message>
    <message>
        <source>In JSON a backslash is written twice. Or write paths with /.</source>
        <translation>In JSON wird ein Backslash doppelt geschrieben. Oder schreiben Sie Pfade mit /.</translation>
    </message>
    <message>
        <source>The file is empty or cut short. Let the build write it again.</source>
        <translation>Die Datei ist leer oder unvollständig. Lassen Sie den Build sie erneut schreiben.</translation>
    </message>
    <message>
        <source>Remove the comma after the last item.</source>
        <translation>Entfernen Sie das Komma nach dem letzten Element.</translation>
    </message>
    <message>
        <source>It must be one list in [ ], without comments. Let the build write it again.</source>
        <translation>Es muss eine einzige Liste in [ ] ohne Kommentare sein. Lassen Sie den Build sie erneut schreiben.</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>the file is not UTF-8 text</source>
        <translation>die Datei ist kein UTF-8-Text</translation>
    </message>
    <message>
        <source>Save it as UTF-8. Windows PowerShell&apos;s &gt; writes UTF-16; use Out-File -Encoding utf8.</source>
        <translation>Speichern Sie sie als UTF-8. Das &gt; der Windows PowerShell schreibt UTF-16; verwenden Sie Out-File -Encoding utf8.</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep</source>
        <translation>Werte sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the build does not name its GPUs, so &apos;archs&apos; is &quot;native&quot;</source>
        <translation>der Build nennt seine GPUs nicht, daher ist &apos;archs&apos; &quot;native&quot;</translation>
    </message>
    <message>
        <source>That means the GPUs of the computer that builds. To name them, import with --arch.</source>
        <translation>Das meint die GPUs des Computers, der baut. Um sie zu nennen, importieren Sie mit --arch.</translation>
    </message>
    <message>
        <source>files with rdc were compiled for different GPUs, and will all be compiled for each of them</source>
        <translation>Dateien mit rdc wurden für verschiedene GPUs kompiliert und werden nun alle für jede davon kompiliert</translation>
    </message>
    <message>
        <source>Remove from &apos;archs&apos; what the program does not need.</source>
        <translation>Entfernen Sie aus &apos;archs&apos;, was das Programm nicht braucht.</translation>
    </message>
    <message>
        <source>targets were left out because Fatline builds none of their sources</source>
        <translation>Ziele wurden ausgelassen, weil Fatline keine ihrer Quelldateien baut</translation>
    </message>
    <message>
        <source>the build has several configurations; this is %1</source>
        <translation>der Build hat mehrere Konfigurationen; dies ist %1</translation>
    </message>
    <message>
        <source>the build has custom steps, which Fatline does not run</source>
        <translation>der Build hat eigene Schritte, die Fatline nicht ausführt</translation>
    </message>
    <message>
        <source>Run the original build for what they make.</source>
        <translation>Führen Sie für deren Ergebnisse den ursprünglichen Build aus.</translation>
    </message>
    <message>
        <source>without compile_commands.json, CMake does not say which targets have rdc</source>
        <translation>ohne compile_commands.json sagt CMake nicht, welche Ziele rdc haben</translation>
    </message>
    <message>
        <source>Set rdc = true where device code calls into other files.</source>
        <translation>Setzen Sie rdc = true, wo Device-Code in andere Dateien aufruft.</translation>
    </message>
    <message>
        <source>compile commands do not say what is linked, so the targets are a guess and libraries may be missing</source>
        <translation>Kompilierbefehle sagen nicht, was gelinkt wird, daher sind die Ziele geraten und Bibliotheken können fehlen</translation>
    </message>
    <message>
        <source>Check the targets&apos; names and &apos;uses&apos;, and add the &apos;libraries&apos; that the original build links.</source>
        <translation>Prüfen Sie die Namen der Ziele und &apos;uses&apos;, und ergänzen Sie die &apos;libraries&apos;, die der ursprüngliche Build linkt.</translation>
    </message>
    <message>
        <source>It is the target itself.</source>
        <translation>Es ist das Ziel selbst.</translation>
    </message>
    <message>
        <source>Its sources become those of the target, so that none of them is left out.</source>
        <translation>Seine Quelldateien werden zu denen des Ziels, damit keine ausgelassen wird.</translation>
    </message>
    <message>
        <source>The project builds it.</source>
        <translation>Das Projekt baut es.</translation>
    </message>
    <message>
        <source>clang links its own OpenMP runtime.</source>
        <translation>clang linkt seine eigene OpenMP-Laufzeitbibliothek.</translation>
    </message>
    <message>
        <source>clang links this by itself.</source>
        <translation>clang linkt dies selbst.</translation>
    </message>
    <message>
        <source>the link takes files that Fatline will not keep up to date</source>
        <translation>das Linken verwendet Dateien, die Fatline nicht aktuell hält</translation>
    </message>
    <message>
        <source>Run the original build when their sources change.</source>
        <translation>Führen Sie den ursprünglichen Build aus, wenn sich ihre Quelldateien ändern.</translation>
    </message>
    <message>
        <source>A library&apos;s folder differs between computers.</source>
        <translation>Der Ordner einer Bibliothek ist von Computer zu Computer verschieden.</translation>
    </message>
    <message>
        <source>What is true of this computer only. Keep it out of version control.</source>
        <translation>Was nur für diesen Computer gilt. Nicht in die Versionsverwaltung aufnehmen.</translation>
    </message>
    <message>
        <source>the driver refuses the command, or has nothing to run</source>
        <translation>der Treiber lehnt den Befehl ab oder hat nichts auszuführen</translation>
    </message>
    <message>
        <source>the command reads or writes something that is not a plain file</source>
        <translation>der Befehl liest oder schreibt etwas, das keine gewöhnliche Datei ist</translation>
    </message>
    <message>
        <source>a step that runs &apos;%1&apos; is left to the compiler</source>
        <translation>ein Schritt, der &apos;%1&apos; ausführt, bleibt dem Compiler überlassen</translation>
    </message>
    <message>
        <source>Link with -fgpu-rdc, --hip-link and the --offload-arch options that the objects were compiled with.</source>
        <translation>Linken Sie mit -fgpu-rdc, --hip-link und den --offload-arch-Optionen, mit denen die Objekte kompiliert wurden.</translation>
    </message>
    <message>
        <source>why: %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message>
        <source>fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>its result was not in the cache</source>
        <translation>sein Ergebnis war nicht im Cache</translation>
    </message>
    <message>
        <source>Link with --offload-link, and compile every file for the same offload driver.</source>
        <translation>Linken Sie mit --offload-link, und kompilieren Sie jede Datei für denselben Offload-Treiber.</translation>
    </message>
    <message>
        <source>Put the archives with device code between -Wl,--whole-archive and -Wl,--no-whole-archive.</source>
        <translation>Setzen Sie die Archive mit Device-Code zwischen -Wl,--whole-archive und -Wl,--no-whole-archive.</translation>
    </message>
    <message>
        <source>Look among the link&apos;s options for what drops or hides symbols or sections.</source>
        <translation>Suchen Sie unter den Link-Optionen nach solchen, die Symbole oder Abschnitte verwerfen oder verbergen.</translation>
    </message>
    <message>
        <source>The device code of %1 did not take part in the link.</source>
        <translation>Der Device-Code von %1 war am Linken nicht beteiligt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is left to the compiler</source>
        <translation>&apos;%1&apos; bleibt dem Compiler überlassen</translation>
    </message>
    <message>
        <source>the command is a configure step&apos;s test of the compiler</source>
        <translation>der Befehl ist ein Compiler-Test eines Konfigurationsschritts</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is left out, since it cannot be read: %2</source>
        <translation>&apos;%1&apos; wird ausgelassen, da es nicht lesbar ist: %2</translation>
    </message>
    <message>
        <source>Rename the file.</source>
        <translation>Benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>Run heavy jobs on</source>
        <translation>Schwere Jobs ausführen auf</translation>
    </message>
    <message>
        <source>Where heavy jobs run; auto means on Slurm&apos;s nodes inside an allocation, and otherwise on this computer.</source>
        <translation>Wo schwere Jobs laufen; auto bedeutet innerhalb einer Zuteilung auf den Slurm-Knoten, sonst auf diesem Computer.</translation>
    </message>
    <message>
        <source>Arguments for srun</source>
        <translation>Argumente für srun</translation>
    </message>
    <message>
        <source>What each srun should receive, such as --partition=build or --account=NAME.</source>
        <translation>Was jedes srun erhalten soll, etwa --partition=build oder --account=NAME.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Shell script</source>
        <translation>Shell-Skript</translation>
    </message>
    <message>
        <source>Ninja file</source>
        <translation>Ninja-Datei</translation>
    </message>
    <message>
        <source>CMake project</source>
        <translation>CMake-Projekt</translation>
    </message>
    <message>
        <source>Compile commands for clangd</source>
        <translation>Kompilierbefehle für clangd</translation>
    </message>
    <message>
        <source>Job graph for Graphviz</source>
        <translation>Jobgraph für Graphviz</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a CMake build folder nor a compile_commands.json</source>
        <translation>&apos;%1&apos; ist weder ein CMake-Build-Ordner noch eine compile_commands.json</translation>
    </message>
    <message>
        <source>there is no file or folder &apos;%1&apos;</source>
        <translation>es gibt keine Datei und keinen Ordner &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Configure the project with &apos;cmake -B build&apos;, and import that folder.</source>
        <translation>Konfigurieren Sie das Projekt mit &apos;cmake -B build&apos;, und importieren Sie diesen Ordner.</translation>
    </message>
    <message>
        <source>CMake has not described the build in &apos;%1&apos;</source>
        <translation>CMake hat den Build in &apos;%1&apos; nicht beschrieben</translation>
    </message>
    <message>
        <source>Let the import run CMake, which runs the project&apos;s own CMake code.</source>
        <translation>Lassen Sie den Import CMake ausführen, was den eigenen CMake-Code des Projekts ausführt.</translation>
    </message>
    <message>
        <source>The folder was moved or copied. Configure a new one, and import that.</source>
        <translation>Der Ordner wurde verschoben oder kopiert. Konfigurieren Sie einen neuen, und importieren Sie diesen.</translation>
    </message>
    <message>
        <source>Move it away, or replace it with --force. --dry-run shows what would be written.</source>
        <translation>Verschieben Sie sie, oder ersetzen Sie sie mit --force. --dry-run zeigt, was geschrieben würde.</translation>
    </message>
    <message>
        <source>an argument that is not known to be harmless</source>
        <translation>ein Argument, das nicht als harmlos bekannt ist</translation>
    </message>
    <message>
        <source>it may name a program to run</source>
        <translation>es kann ein auszuführendes Programm nennen</translation>
    </message>
    <message>
        <source>a compiler that is not among the installed ones</source>
        <translation>ein Compiler, der nicht zu den installierten gehört</translation>
    </message>
    <message>
        <source>an SDK that is not among the installed ones</source>
        <translation>ein SDK, das nicht zu den installierten gehört</translation>
    </message>
    <message>
        <source>this project names things that you have not trusted</source>
        <translation>dieses Projekt nennt Dinge, denen Sie noch nicht vertraut haben</translation>
    </message>
    <message>
        <source>%1 has &apos;%2&apos;: %3</source>
        <translation>%1 enthält &apos;%2&apos;: %3</translation>
    </message>
    <message>
        <source>Even a preview runs the compiler with the project&apos;s settings, so these could run code.</source>
        <translation>Schon eine Vorschau startet den Compiler mit den Einstellungen des Projekts, daher könnten diese Code ausführen.</translation>
    </message>
    <message>
        <source>If you trust the project&apos;s authors, run &apos;fatline trust --grant&apos;.</source>
        <translation>Wenn Sie den Autoren des Projekts vertrauen, führen Sie &apos;fatline trust --grant&apos; aus.</translation>
    </message>
    <message>
        <source>a newer Fatline wrote &apos;%1&apos;; revoke the trust to start again</source>
        <translation>ein neueres Fatline hat &apos;%1&apos; geschrieben; entziehen Sie das Vertrauen, um neu zu beginnen</translation>
    </message>
    <message>
        <source>Rename the file or folder whose name has it, or export a shell script.</source>
        <translation>Benennen Sie die Datei oder den Ordner um, dessen Name ihn enthält, oder exportieren Sie ein Shell-Skript.</translation>
    </message>
    <message>
        <source>Bear records only what is compiled while it watches, and may leave .hip files out of compile_commands.json. Run &apos;make clean&apos; and &apos;bear intercept -- make&apos;, and import events.json.</source>
        <translation>Bear zeichnet nur auf, was währenddessen kompiliert wird, und lässt .hip-Dateien in compile_commands.json mitunter aus. Führen Sie &apos;make clean&apos; und &apos;bear intercept -- make&apos; aus, und importieren Sie events.json.</translation>
    </message>
    <message>
        <source>Record a clean build with &apos;bear intercept -- make&apos;, and import the events.json that it writes.</source>
        <translation>Zeichnen Sie einen vollständigen Build mit &apos;bear intercept -- make&apos; auf, und importieren Sie die dabei geschriebene events.json.</translation>
    </message>
    <message>
        <source>a glob has more than the limit of %1 parts</source>
        <translation>ein Glob hat mehr als die erlaubten %1 Teile</translation>
    </message>
    <message>
        <source>targets use each other in a chain longer than the limit of %1</source>
        <translation>Ziele verwenden einander in einer Kette, die länger ist als die Grenze von %1</translation>
    </message>
    <message>
        <source>glibc declares a 128-bit complex type, which this GPU does not have</source>
        <translation>glibc deklariert einen komplexen 128-Bit-Typ, den diese GPU nicht hat</translation>
    </message>
    <message>
        <source>Fatline could not see which files &apos;%1&apos; reads</source>
        <translation>Fatline konnte nicht sehen, welche Dateien &apos;%1&apos; liest</translation>
    </message>
    <message>
        <source>Its results stay out of the cache, and a link runs in every build. A compile runs again only when a file changes that its command or its dependency file names.</source>
        <translation>Seine Ergebnisse kommen nicht in den Cache, und ein Link läuft in jedem Build. Eine Kompilierung läuft nur erneut, wenn sich eine Datei ändert, die ihr Befehl oder ihre Abhängigkeitsdatei nennt.</translation>
    </message>
    <message>
        <source>Run &apos;fatline clean&apos; after adding a header that hides another. On Linux, use tools that are linked dynamically.</source>
        <translation>Führen Sie &apos;fatline clean&apos; aus, nachdem Sie einen Header hinzugefügt haben, der einen anderen verdeckt. Verwenden Sie unter Linux dynamisch gelinkte Werkzeuge.</translation>
    </message>
    <message>
        <source>the tool&apos;s library &apos;%1&apos; changed</source>
        <translation>die Bibliothek &apos;%1&apos; des Werkzeugs hat sich geändert</translation>
    </message>
    <message>
        <source>it was made with a prelude, and now has none</source>
        <translation>es wurde mit einem Vorspann erzeugt und hat jetzt keinen</translation>
    </message>
    <message>
        <source>the files in &apos;%1&apos; are not the same</source>
        <translation>die Dateien in &apos;%1&apos; sind nicht dieselben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; leads to another file</source>
        <translation>&apos;%1&apos; führt zu einer anderen Datei</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses __TIME__, __DATE__ or __TIMESTAMP__</source>
        <translation>&apos;%1&apos; verwendet __TIME__, __DATE__ oder __TIMESTAMP__</translation>
    </message>
    <message>
        <source>commands that went to the compiler untouched, and are not shown: %1</source>
        <translation>Befehle, die unverändert an den Compiler gingen und nicht gezeigt werden: %1</translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation>%1, Grund: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has lost its permissions</source>
        <translation>&apos;%1&apos; hat seine Zugriffsrechte verloren</translation>
    </message>
    <message>
        <source>the link was not fully checked, because an input cannot be read</source>
        <translation>der Link wurde nicht vollständig geprüft, weil eine Eingabe nicht lesbar ist</translation>
    </message>
    <message>
        <source>Compile and link every file for the same GPUs.</source>
        <translation>Kompilieren und linken Sie jede Datei für dieselben GPUs.</translation>
    </message>
    <message>
        <source>host code was not compared with device code in every file</source>
        <translation>Host-Code wurde nicht in jeder Datei mit dem Device-Code verglichen</translation>
    </message>
    <message>
        <source>host code registers &apos;%1&apos;, which the code for %2 lacks</source>
        <translation>Host-Code registriert &apos;%1&apos;, das im Code für %2 fehlt</translation>
    </message>
    <message>
        <source>host code registers %1 kernels or variables that the code for %2 lacks</source>
        <translation>Host-Code registriert %1 Kernel oder Variablen, die im Code für %2 fehlen</translation>
    </message>
    <message>
        <source>%1, from %2, is not there for %3</source>
        <translation>%1 aus %2 fehlt für %3</translation>
    </message>
    <message>
        <source>A launch or copy by such a name fails on that GPU. Usually an #if hides its definition, or the only use of a template, from the device&apos;s compile.</source>
        <translation>Ein Start oder eine Kopie unter einem solchen Namen schlägt auf dieser GPU fehl. Meist verbirgt ein #if die Definition oder die einzige Verwendung eines Templates vor der Device-Kompilierung.</translation>
    </message>
    <message>
        <source>Move the definition or the launch out of the #if, or instantiate the template explicitly. Nothing is wrong if the program never uses it on that GPU.</source>
        <translation>Verschieben Sie die Definition oder den Start aus dem #if heraus, oder instanziieren Sie das Template explizit. Verwendet das Programm es auf dieser GPU nie, ist nichts falsch.</translation>
    </message>
    <message>
        <source>Build &apos;%1&apos; for %2 too, or take that out of &apos;archs&apos;.</source>
        <translation>Bauen Sie &apos;%1&apos; auch für %2, oder nehmen Sie das aus &apos;archs&apos; heraus.</translation>
    </message>
    <message>
        <source>Unless the source uses the time of day, or changed meanwhile, this is a fault in Fatline or a compiler that does not repeat itself. Do not use the output.</source>
        <translation>Sofern die Quelle nicht die Uhrzeit verwendet oder sich inzwischen geändert hat, ist das ein Fehler in Fatline oder ein Compiler, der sich nicht wiederholt. Verwenden Sie die Ausgabe nicht.</translation>
    </message>
    <message>
        <source>Turn preludes off and clear the cache, then verify again. Please report what you find.</source>
        <translation>Schalten Sie den Vorspann aus, leeren Sie den Cache und prüfen Sie erneut. Bitte melden Sie, was Sie finden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could not be compared with the plain driver&apos;s result</source>
        <translation>&apos;%1&apos; konnte nicht mit dem Ergebnis des Treibers allein verglichen werden</translation>
    </message>
    <message>
        <source>nvcc puts a random number into the names of a file that defines nothing for other files</source>
        <translation>nvcc setzt eine Zufallszahl in die Namen einer Datei, die nichts für andere Dateien definiert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not come out as with the plain driver: %2</source>
        <translation>&apos;%1&apos; fällt anders aus als mit dem Treiber allein: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; builds with Fatline, but not with the plain driver</source>
        <translation>&apos;%1&apos; baut mit Fatline, aber nicht mit dem Treiber allein</translation>
    </message>
    <message>
        <source>this compiler would not apply %1 = &quot;%2&quot; to %3</source>
        <translation>dieser Compiler würde %1 = &quot;%2&quot; nicht anwenden auf: %3</translation>
    </message>
    <message>
        <source>Fatline looks for each setting in the commands that the compiler says it would run. The build would succeed, but not as the settings say.</source>
        <translation>Fatline sucht jede Einstellung in den Befehlen, die der Compiler ausführen würde. Der Build würde gelingen, aber nicht so, wie die Einstellungen es sagen.</translation>
    </message>
    <message>
        <source>Try the other value of &apos;driver&apos;, or another compiler; &apos;fatline doctor&apos; lists them.</source>
        <translation>Versuchen Sie den anderen Wert von &apos;driver&apos; oder einen anderen Compiler; &apos;fatline doctor&apos; listet sie auf.</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>den Host</translation>
    </message>
    <message>
        <source>the labels of its images</source>
        <translation>die Beschriftungen seiner Images</translation>
    </message>
    <message>
        <source>the device link&apos;s settings were not confirmed, because the linker wrapper does not say what it would run</source>
        <translation>die Einstellungen des Device-Links wurden nicht bestätigt, weil der Linker-Wrapper nicht sagt, was er ausführen würde</translation>
    </message>
    <message>
        <source>the device link for %1</source>
        <translation>den Device-Link für %1</translation>
    </message>
    <message>
        <source>the target&apos;s sources</source>
        <translation>die Quellen des Ziels</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists only on the host, and this code runs on the GPU.</source>
        <translation>&apos;%1&apos; gibt es nur auf dem Host, und dieser Code läuft auf der GPU.</translation>
    </message>
    <message>
        <source>If it is yours, declare it __device__ too. If it is a library&apos;s, use one that device code can call.</source>
        <translation>Stammt es von Ihnen, deklarieren Sie es auch als __device__. Stammt es aus einer Bibliothek, verwenden Sie eine, die Device-Code aufrufen kann.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists only on the GPU, and this code runs on the host.</source>
        <translation>&apos;%1&apos; gibt es nur auf der GPU, und dieser Code läuft auf dem Host.</translation>
    </message>
    <message>
        <source>nvcc takes a constexpr function for the host&apos;s, unless it is told otherwise.</source>
        <translation>nvcc hält eine constexpr-Funktion für eine des Hosts, solange man nichts anderes angibt.</translation>
    </message>
    <message>
        <source>nvcc allows a device lambda in host code only when it is asked to.</source>
        <translation>nvcc erlaubt ein Device-Lambda in Host-Code nur auf Verlangen.</translation>
    </message>
    <message>
        <source>A kernel that launches another calls CUDA&apos;s device runtime, which only a device link can add.</source>
        <translation>Ein Kernel, der einen anderen startet, ruft die Device-Laufzeit von CUDA auf, die nur ein Device-Link hinzufügen kann.</translation>
    </message>
    <message>
        <source>Each CUDA toolkit accepts only the host compilers that it was tested with.</source>
        <translation>Jedes CUDA-Toolkit akzeptiert nur die Host-Compiler, mit denen es getestet wurde.</translation>
    </message>
    <message>
        <source>Name a GCC or clang that this toolkit supports in &apos;host_compiler&apos;.</source>
        <translation>Nennen Sie in &apos;host_compiler&apos; einen GCC oder clang, den dieses Toolkit unterstützt.</translation>
    </message>
    <message>
        <source>nvlink needs libnvvm for -dlto, and this toolkit lacks it.</source>
        <translation>nvlink braucht für -dlto libnvvm, und diesem Toolkit fehlt es.</translation>
    </message>
    <message>
        <source>Install the whole toolkit, or remove -dlto.</source>
        <translation>Installieren Sie das ganze Toolkit, oder entfernen Sie -dlto.</translation>
    </message>
    <message>
        <source>Install libomptarget (Debian: %1-%2-dev), or set openmp_path in fatline.local.toml.</source>
        <translation>Installieren Sie libomptarget (Debian: %1-%2-dev), oder setzen Sie openmp_path in fatline.local.toml.</translation>
    </message>
    <message>
        <source>clang would find other headers before those of %1</source>
        <translation>clang würde andere Header vor denen von %1 finden</translation>
    </message>
    <message>
        <source>libstdc++ would use a 128-bit type, which this GPU does not have</source>
        <translation>libstdc++ würde einen 128-Bit-Typ verwenden, den diese GPU nicht hat</translation>
    </message>
    <message>
        <source>it finds the headers of another version before those of %1</source>
        <translation>er findet die Header einer anderen Version vor denen von %1</translation>
    </message>
    <message>
        <source>Take the other version&apos;s folder out of CPATH, or unload its module.</source>
        <translation>Nehmen Sie den Ordner der anderen Version aus CPATH heraus, oder entladen Sie ihr Modul.</translation>
    </message>
    <message>
        <source>llvm-spirv is not installed, so LLVM&apos;s own back end writes SPIR-V</source>
        <translation>llvm-spirv ist nicht installiert, daher schreibt das eigene Backend von LLVM SPIR-V</translation>
    </message>
    <message>
        <source>it cannot write SPIR-V: %1</source>
        <translation>er kann kein SPIR-V schreiben: %1</translation>
    </message>
    <message>
        <source>Use ROCm&apos;s own compiler, or install the llvm-spirv of this clang&apos;s version.</source>
        <translation>Verwenden Sie den Compiler von ROCm, oder installieren Sie das llvm-spirv zur Version dieses clang.</translation>
    </message>
    <message>
        <source>Fatline does not recognise %1, so it runs this driver command whole</source>
        <translation>Fatline führt diesen Treiberbefehl als Ganzes aus, denn dies ist unbekannt: %1</translation>
    </message>
    <message>
        <source>a step that runs &apos;%1&apos;</source>
        <translation>ein Schritt, der &apos;%1&apos; ausführt</translation>
    </message>
    <message>
        <source>a compile for %1</source>
        <translation>eine Kompilierung für %1</translation>
    </message>
    <message>
        <source>nvcc refuses the command</source>
        <translation>nvcc lehnt den Befehl ab</translation>
    </message>
    <message>
        <source>nvcc cannot be given &apos;%1&apos;, because its shell would act on the %2</source>
        <translation>&apos;%1&apos; kann nvcc nicht übergeben werden, weil seine Shell das Zeichen %2 auswerten würde</translation>
    </message>
    <message>
        <source>Leave that character out. A macro can be defined in a header instead.</source>
        <translation>Lassen Sie dieses Zeichen weg. Ein Makro lässt sich stattdessen in einem Header definieren.</translation>
    </message>
    <message>
        <source>the line &apos;%1&apos;</source>
        <translation>die Zeile &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the host compiler&apos;s option &apos;%1&apos;</source>
        <translation>die Option &apos;%1&apos; des Host-Compilers</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not answer as nvcc does</source>
        <translation>&apos;%1&apos; antwortet nicht wie nvcc</translation>
    </message>
    <message>
        <source>nvcc cannot build &apos;%1&apos;, which has code of the model &apos;%2&apos;</source>
        <translation>nvcc kann &apos;%1&apos; nicht bauen, das Code des Modells &apos;%2&apos; enthält</translation>
    </message>
    <message>
        <source>Set &apos;toolchain&apos; only in the tables of the CUDA targets.</source>
        <translation>Setzen Sie &apos;toolchain&apos; nur in den Tabellen der CUDA-Ziele.</translation>
    </message>
    <message>
        <source>&apos;driver&apos; chooses between clang&apos;s offload drivers, and nvcc has neither</source>
        <translation>&apos;driver&apos; wählt zwischen den Offload-Treibern von clang, und nvcc hat keinen davon</translation>
    </message>
    <message>
        <source>Remove &apos;%1&apos;.</source>
        <translation>Entfernen Sie &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>nvcc takes no host triple</source>
        <translation>nvcc nimmt kein Host-Triple an</translation>
    </message>
    <message>
        <source>Name a cross compiler in &apos;host_compiler&apos; instead.</source>
        <translation>Nennen Sie stattdessen einen Cross-Compiler in &apos;host_compiler&apos;.</translation>
    </message>
    <message>
        <source>%1 cannot build for %2</source>
        <translation>%1 kann nicht für %2 bauen</translation>
    </message>
    <message>
        <source>Choose among %1, or name another toolkit in &apos;cuda_path&apos;.</source>
        <translation>Wählen Sie aus %1, oder nennen Sie in &apos;cuda_path&apos; ein anderes Toolkit.</translation>
    </message>
    <message>
        <source>it does not work with the default host compiler</source>
        <translation>er funktioniert nicht mit dem voreingestellten Host-Compiler</translation>
    </message>
    <message>
        <source>no clang can build the target</source>
        <translation>kein clang kann das Ziel bauen</translation>
    </message>
    <message>
        <source>%1 leads to it</source>
        <translation>%1 führt zu ihm</translation>
    </message>
    <message>
        <source>%1 leads to %2</source>
        <translation>%1 führt zu %2</translation>
    </message>
    <message>
        <source>it made the relocatable inputs</source>
        <translation>er hat die relozierbaren Eingaben erzeugt</translation>
    </message>
    <message>
        <source>it is a snapshot, but no released compiler can build the target</source>
        <translation>er ist ein Snapshot, aber kein veröffentlichter Compiler kann das Ziel bauen</translation>
    </message>
    <message>
        <source>it comes with %1</source>
        <translation>er gehört zu %1</translation>
    </message>
    <message>
        <source>it comes with another HIP, but no other compiler can build the target</source>
        <translation>er gehört zu einem anderen HIP, aber kein anderer Compiler kann das Ziel bauen</translation>
    </message>
    <message>
        <source>it is the newest that can build the target</source>
        <translation>er ist der neueste, der das Ziel bauen kann</translation>
    </message>
    <message>
        <source>it is the newest that fits the SDKs and can build the target</source>
        <translation>er ist der neueste, der zu den SDKs passt und das Ziel bauen kann</translation>
    </message>
    <message>
        <source>%1 leads to %2 in %3, but the target is built with %4 in %5</source>
        <translation>%1 führt zu %2 in %3, aber das Ziel wird mit %4 in %5 gebaut</translation>
    </message>
    <message>
        <source>Load an SDK that can build it, or name the one that you want in fatline.local.toml.</source>
        <translation>Laden Sie ein SDK, das es bauen kann, oder nennen Sie das gewünschte in fatline.local.toml.</translation>
    </message>
    <message>
        <source>it has no classic offload driver</source>
        <translation>er hat keinen klassischen Offload-Treiber</translation>
    </message>
    <message>
        <source>Set driver = &quot;auto&quot; and rebuild any prebuilt inputs, or use an earlier clang.</source>
        <translation>Setzen Sie driver = &quot;auto&quot; und bauen Sie vorgebaute Eingaben neu, oder verwenden Sie einen älteren clang.</translation>
    </message>
    <message>
        <source>No installed compiler can build this target; &apos;fatline doctor&apos; says why.</source>
        <translation>Kein installierter Compiler kann dieses Ziel bauen; &apos;fatline doctor&apos; nennt den Grund.</translation>
    </message>
    <message>
        <source>&apos;host_compiler&apos; is nvcc&apos;s, and clang builds this target</source>
        <translation>&apos;host_compiler&apos; gilt für nvcc, und dieses Ziel baut clang</translation>
    </message>
    <message>
        <source>Set toolchain = &quot;nvcc&quot;, or remove &apos;host_compiler&apos;.</source>
        <translation>Setzen Sie toolchain = &quot;nvcc&quot;, oder entfernen Sie &apos;host_compiler&apos;.</translation>
    </message>
    <message>
        <source>Load ROCm, or remove &apos;toolchain&apos; to let Fatline choose a clang.</source>
        <translation>Laden Sie ROCm, oder entfernen Sie &apos;toolchain&apos;, damit Fatline einen clang wählt.</translation>
    </message>
    <message>
        <source>the package &apos;%1&apos; was not found</source>
        <translation>das Paket &apos;%1&apos; wurde nicht gefunden</translation>
    </message>
    <message>
        <source>Install or load an MPI, so that mpicxx is in PATH or MPICXX names it.</source>
        <translation>Installieren oder laden Sie ein MPI, sodass mpicxx in PATH liegt oder MPICXX es nennt.</translation>
    </message>
    <message>
        <source>Install or load it, so that &apos;pkg-config --list-all&apos; has it under that name.</source>
        <translation>Installieren oder laden Sie es, sodass &apos;pkg-config --list-all&apos; es unter diesem Namen führt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not say which compiler it would run</source>
        <translation>&apos;%1&apos; sagt nicht, welchen Compiler es ausführen würde</translation>
    </message>
    <message>
        <source>the symbol &apos;%1&apos; has another linkage or visibility</source>
        <translation>das Symbol &apos;%1&apos; hat eine andere Bindung oder Sichtbarkeit</translation>
    </message>
    <message>
        <source>strings or constant tables differ</source>
        <translation>Zeichenketten oder konstante Tabellen unterscheiden sich</translation>
    </message>
    <message>
        <source>the bytes differ, and the file has no symbols to compare it by</source>
        <translation>die Bytes unterscheiden sich, und die Datei hat keine Symbole für einen Vergleich</translation>
    </message>
    <message>
        <source>the bytes differ, and Fatline cannot look further into this kind of file</source>
        <translation>die Bytes unterscheiden sich, und Fatline kann in diese Art von Datei nicht tiefer hineinsehen</translation>
    </message>
    <message>
        <source>there are %1 images for %2 in place of %3</source>
        <translation>für %2 gibt es %1 Images statt %3</translation>
    </message>
    <message>
        <source>for %1, %2</source>
        <translation>für %1: %2</translation>
    </message>
    <message>
        <source>only one of the two registers &apos;%1&apos; with the runtime</source>
        <translation>nur eines von beiden registriert &apos;%1&apos; bei der Laufzeit</translation>
    </message>
    <message>
        <source>the symbol &apos;%1&apos; is there only with Fatline</source>
        <translation>das Symbol &apos;%1&apos; gibt es nur mit Fatline</translation>
    </message>
    <message>
        <source>the symbol &apos;%1&apos; is missing</source>
        <translation>das Symbol &apos;%1&apos; fehlt</translation>
    </message>
    <message>
        <source>the instructions of &apos;%1&apos; differ</source>
        <translation>die Instruktionen von &apos;%1&apos; unterscheiden sich</translation>
    </message>
    <message>
        <source>the data of &apos;%1&apos; differs</source>
        <translation>die Daten von &apos;%1&apos; unterscheiden sich</translation>
    </message>
    <message>
        <source>for the host, %1</source>
        <translation>für den Host: %1</translation>
    </message>
    <message>
        <source>Fatline reads what host code registers only from ELF and bitcode</source>
        <translation>Was Host-Code registriert, liest Fatline nur aus ELF und Bitcode</translation>
    </message>
    <message>
        <source>This is not the same: some functions, such as powf, stay precise and slower with clang.</source>
        <translation>Das ist nicht dasselbe: Manche Funktionen, etwa powf, bleiben mit clang genau und langsamer.</translation>
    </message>
    <message>
        <source>nvcc&apos;s -g is for the host only.</source>
        <translation>Das -g von nvcc gilt nur für den Host.</translation>
    </message>
    <message>
        <source>Fatline asks each computer&apos;s own MPI for its folders and libraries.</source>
        <translation>Fatline fragt das MPI des jeweiligen Computers nach seinen Ordnern und Bibliotheken.</translation>
    </message>
    <message>
        <source>(no -cudart)</source>
        <translation>(kein -cudart)</translation>
    </message>
    <message>
        <source>nvcc optimises device code whatever -O says. A debug profile must set device_opt too.</source>
        <translation>nvcc optimiert Device-Code unabhängig von -O. Ein Debug-Profil muss auch device_opt setzen.</translation>
    </message>
    <message>
        <source>clang will build what %1 built, so the kernels can differ, and some code may not compile</source>
        <translation>clang wird bauen, was %1 gebaut hat; die Kernel können sich daher unterscheiden, und mancher Code kompiliert vielleicht nicht</translation>
    </message>
    <message>
        <source>Build, and compare with the original program: fatline diff ORIGINAL build/default/NAME</source>
        <translation>Bauen Sie, und vergleichen Sie mit dem ursprünglichen Programm: fatline diff ORIGINAL build/default/NAME</translation>
    </message>
    <message>
        <source>flags have no exact equivalent, so the program may not be the same</source>
        <translation>Flags haben keine genaue Entsprechung, daher ist das Programm vielleicht nicht dasselbe</translation>
    </message>
    <message>
        <source>the build has tests or install rules, which a project file cannot hold</source>
        <translation>der Build hat Tests oder Installationsregeln, die eine Projektdatei nicht aufnehmen kann</translation>
    </message>
    <message>
        <source>Keep CMake for those, or let it build with &apos;fatline cc&apos; in place of importing.</source>
        <translation>Behalten Sie CMake dafür, oder lassen Sie es mit &apos;fatline cc&apos; bauen, statt zu importieren.</translation>
    </message>
    <message>
        <source>the install rule of &apos;%1&apos;</source>
        <translation>die Installationsregel von &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the tests</source>
        <translation>die Tests</translation>
    </message>
    <message>
        <source>some names of outputs are lost: each target makes one file, in one folder</source>
        <translation>manche Namen von Ausgaben gehen verloren: Jedes Ziel erzeugt eine Datei, in einem Ordner</translation>
    </message>
    <message>
        <source>A library keeps the name by which programs load it. Make any other names by hand.</source>
        <translation>Eine Bibliothek behält den Namen, unter dem Programme sie laden. Legen Sie weitere Namen von Hand an.</translation>
    </message>
    <message>
        <source>it neither compiles one source nor links</source>
        <translation>er kompiliert weder genau eine Quelle, noch linkt er</translation>
    </message>
    <message>
        <source>The command names that arch, but the compiler leaves it out without a word.</source>
        <translation>Der Befehl nennt diese Architektur, aber der Compiler lässt sie wortlos weg.</translation>
    </message>
    <message>
        <source>Give each arch in an --offload-arch of its own.</source>
        <translation>Geben Sie jede Architektur in einem eigenen --offload-arch an.</translation>
    </message>
    <message>
        <source>the command makes several files of it</source>
        <translation>der Befehl erzeugt daraus mehrere Dateien</translation>
    </message>
    <message>
        <source>%1 writes more files than its output</source>
        <translation>%1 schreibt mehr Dateien als seine Ausgabe</translation>
    </message>
    <message>
        <source>the libraries that the linker found by itself were not checked</source>
        <translation>die Bibliotheken, die der Linker selbst gefunden hat, wurden nicht geprüft</translation>
    </message>
    <message>
        <source>Give nvcc&apos;s device link every object, and the GPUs that they were compiled for.</source>
        <translation>Geben Sie dem Device-Link von nvcc jedes Objekt und die GPUs, für die sie kompiliert wurden.</translation>
    </message>
    <message>
        <source>Link with clang and --offload-link: GCC does not link device code.</source>
        <translation>Linken Sie mit clang und --offload-link: GCC linkt keinen Device-Code.</translation>
    </message>
    <message>
        <source>the link was not fully checked, because its output cannot be read</source>
        <translation>der Link wurde nicht vollständig geprüft, weil seine Ausgabe nicht lesbar ist</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no compiler that Fatline knows</source>
        <translation>&apos;%1&apos; ist kein Compiler, den Fatline kennt</translation>
    </message>
    <message>
        <source>every arch has a suffix, so this does not run on later generations of GPUs</source>
        <translation>jede Architektur hat ein Suffix, daher läuft dies nicht auf späteren GPU-Generationen</translation>
    </message>
    <message>
        <source>Add an arch without a suffix to &apos;archs&apos;, such as sm_90.</source>
        <translation>Fügen Sie &apos;archs&apos; eine Architektur ohne Suffix hinzu, etwa sm_90.</translation>
    </message>
    <message>
        <source>PTX for %1 lets the program run on later GPUs</source>
        <translation>Mit PTX für %1 läuft das Programm auf späteren GPUs</translation>
    </message>
    <message>
        <source>PTX for %1 lets the program run on its family of GPUs</source>
        <translation>Mit PTX für %1 läuft das Programm auf dessen GPU-Familie</translation>
    </message>
    <message>
        <source>-dlto optimises in the device link, and without rdc there is none</source>
        <translation>-dlto optimiert im Device-Link, und ohne rdc gibt es keinen</translation>
    </message>
    <message>
        <source>nvcc has no level &apos;%1&apos; for device code</source>
        <translation>nvcc hat für Device-Code keine Stufe &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the way in which this clang embeds device code</source>
        <translation>die Art, wie dieser clang Device-Code einbettet</translation>
    </message>
    <message>
        <source>without -flto, this clang gives the device linker no level</source>
        <translation>ohne -flto gibt dieser clang dem Device-Linker keine Stufe</translation>
    </message>
    <message>
        <source>a device link without clang-linker-wrapper</source>
        <translation>ein Device-Link ohne clang-linker-wrapper</translation>
    </message>
    <message>
        <source>relocatable device code needs a device link</source>
        <translation>relozierbarer Device-Code braucht einen Device-Link</translation>
    </message>
    <message>
        <source>the inputs were compiled with -dlto</source>
        <translation>die Eingaben wurden mit -dlto kompiliert</translation>
    </message>
    <message>
        <source>the CUDA runtime, as nvcc links it</source>
        <translation>die CUDA-Laufzeit, wie nvcc sie linkt</translation>
    </message>
    <message>
        <source>a kernel launch from device code needs it</source>
        <translation>ein Kernel-Start aus Device-Code braucht sie</translation>
    </message>
    <message>
        <source>nvcc does not say how it would link</source>
        <translation>nvcc sagt nicht, wie es linken würde</translation>
    </message>
    <message>
        <source>the targets &apos;%1&apos; and &apos;%2&apos; would both make &apos;%3&apos;</source>
        <translation>die Ziele &apos;%1&apos; und &apos;%2&apos; würden beide &apos;%3&apos; erzeugen</translation>
    </message>
    <message>
        <source>Give one of them another &apos;output_name&apos;.</source>
        <translation>Geben Sie einem von beiden einen anderen &apos;output_name&apos;.</translation>
    </message>
    <message>
        <source>a flag that nvcc does not know is for the host compiler</source>
        <translation>ein Flag, das nvcc nicht kennt, gilt dem Host-Compiler</translation>
    </message>
    <message>
        <source>Install GNU binutils and LLVM&apos;s tools.</source>
        <translation>Installieren Sie die GNU binutils und die Werkzeuge von LLVM.</translation>
    </message>
    <message>
        <source>The device link makes cubins only. Without rdc, Fatline embeds PTX for the newest arch that has no suffix.</source>
        <translation>Der Device-Link erzeugt nur Cubins. Ohne rdc bettet Fatline PTX für die neueste Architektur ohne Suffix ein.</translation>
    </message>
    <message>
        <source>Output name</source>
        <translation>Ausgabename</translation>
    </message>
    <message>
        <source>The output&apos;s file name, exactly; without it, the name follows from the target&apos;s name and type.</source>
        <translation>Der genaue Dateiname der Ausgabe; ohne ihn folgt der Name aus Name und Typ des Ziels.</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Installed libraries to compile and link with, by their pkg-config names, and mpi.</source>
        <translation>Installierte Bibliotheken zum Kompilieren und Linken, unter ihren pkg-config-Namen, sowie mpi.</translation>
    </message>
    <message>
        <source>CUDA runtime</source>
        <translation>CUDA-Laufzeit</translation>
    </message>
    <message>
        <source>How CUDA&apos;s runtime is linked; auto means static with nvcc, and shared with clang.</source>
        <translation>Wie die CUDA-Laufzeit gelinkt wird; auto heißt statisch mit nvcc und dynamisch mit clang.</translation>
    </message>
    <message>
        <source>Arguments for the compiler that links: clang, or nvcc&apos;s host compiler.</source>
        <translation>Argumente für den Compiler, der linkt: clang oder der Host-Compiler von nvcc.</translation>
    </message>
    <message>
        <source>A clang, nvcc or hipcc, by name or path; without it, the best installed one that can build the target.</source>
        <translation>Ein clang, nvcc oder hipcc, als Name oder Pfad; ohne Angabe der beste installierte, der das Ziel bauen kann.</translation>
    </message>
    <message>
        <source>Host compiler</source>
        <translation>Host-Compiler</translation>
    </message>
    <message>
        <source>The C++ compiler that nvcc uses for host code, by name or path; without it, GCC.</source>
        <translation>Der C++-Compiler, den nvcc für Host-Code verwendet, als Name oder Pfad; ohne Angabe GCC.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a file name of letters, digits and . _ + - that starts with a letter, a digit or _</source>
        <translation>&apos;%1&apos; ist kein Dateiname aus Buchstaben, Ziffern und . _ + -, der mit einem Buchstaben, einer Ziffer oder _ beginnt</translation>
    </message>
    <message>
        <source>nvcc builds only CUDA</source>
        <translation>nvcc baut nur CUDA</translation>
    </message>
    <message>
        <source>Use a clang.</source>
        <translation>Verwenden Sie einen clang.</translation>
    </message>
    <message>
        <source>%1 does not have these archs</source>
        <translation>%1 hat diese Architekturen nicht</translation>
    </message>
    <message>
        <source>Use another release of the CUDA toolkit.</source>
        <translation>Verwenden Sie eine andere Version des CUDA-Toolkits.</translation>
    </message>
    <message>
        <source>the sources have code for several models (%1), and &apos;%2&apos; is a guess</source>
        <translation>die Quellen enthalten Code für mehrere Modelle (%1), und &apos;%2&apos; ist geraten</translation>
    </message>
    <message>
        <source>Change &apos;model&apos; if another is meant, and add the macro that selects it to &apos;defines&apos;.</source>
        <translation>Ändern Sie &apos;model&apos;, falls ein anderes gemeint ist, und fügen Sie &apos;defines&apos; das Makro hinzu, das es auswählt.</translation>
    </message>
    <message>
        <source>the option %1 is not known to work the same with one</source>
        <translation>von der Option %1 ist nicht bekannt, dass sie damit genauso wirkt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has &apos;#pragma %2&apos;, which is not known to survive precompiling</source>
        <translation>&apos;%1&apos; enthält &apos;#pragma %2&apos;, von dem nicht bekannt ist, dass es das Vorkompilieren übersteht</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a &apos;#pragma %2&apos; that is not paired within the prelude</source>
        <translation>&apos;%1&apos; enthält ein &apos;#pragma %2&apos;, das im Vorspann kein Gegenstück hat</translation>
    </message>
    <message>
        <source>host code in &apos;%1&apos; may use the device variable &apos;%2&apos;, and a precompiled header would forget that</source>
        <translation>Host-Code in &apos;%1&apos; verwendet vielleicht die Device-Variable &apos;%2&apos;, und ein vorkompilierter Header würde das vergessen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses a file&apos;s name in a way that precompiling would change (%2)</source>
        <translation>&apos;%1&apos; verwendet einen Dateinamen so, dass das Vorkompilieren ihn ändern würde (%2)</translation>
    </message>
    <message>
        <source>a header could find &apos;%1&apos; in place of the one that it means</source>
        <translation>ein Header könnte &apos;%1&apos; anstelle des gemeinten finden</translation>
    </message>
    <message>
        <source>the headers give an error without the rest of the source</source>
        <translation>die Header ergeben ohne den Rest der Quelle einen Fehler</translation>
    </message>
    <message>
        <source>Fatline could not see which files the compiler reads</source>
        <translation>Fatline konnte nicht sehen, welche Dateien der Compiler liest</translation>
    </message>
    <message>
        <source>There is no prelude, because %1</source>
        <translation>Es gibt keinen Vorspann. Grund: %1</translation>
    </message>
    <message>
        <source>The prelude ends before %1, because %2</source>
        <translation>Der Vorspann endet vor %1. Grund: %2</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>es ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>the project has no tests</source>
        <translation>das Projekt hat keine Tests</translation>
    </message>
    <message>
        <source>no test&apos;s name matches &apos;%1&apos;</source>
        <translation>kein Testname passt zu &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the test &apos;%1&apos; did not pass: %2</source>
        <translation>der Test &apos;%1&apos; wurde nicht bestanden: %2</translation>
    </message>
    <message>
        <source>the target &apos;%1&apos;</source>
        <translation>das Ziel &apos;%1&apos;</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>the project builds for %1, and not as chosen for %2</source>
        <translation>das Projekt baut für %1 und nicht wie gewählt für %2</translation>
    </message>
    <message>
        <source>Its CMake files name GPUs of their own, or take them from a variable that Fatline does not know.</source>
        <translation>Seine CMake-Dateien nennen eigene GPUs oder nehmen sie aus einer Variablen, die Fatline nicht kennt.</translation>
    </message>
    <message>
        <source>Set force_archs = true in [cmake], or set the project&apos;s own variable in &apos;variables&apos;.</source>
        <translation>Setzen Sie force_archs = true in [cmake], oder setzen Sie die eigene Variable des Projekts in &apos;variables&apos;.</translation>
    </message>
    <message>
        <source>no target builds device code for %1</source>
        <translation>kein Ziel baut Gerätecode für %1</translation>
    </message>
    <message>
        <source>Turn on the project&apos;s GPU code in &apos;variables&apos;. If it expects hipcc as its C++ compiler, set toolchain = &quot;hipcc&quot;. For OpenMP without offload flags, set model = &quot;openmp&quot;.</source>
        <translation>Schalten Sie den GPU-Code des Projekts in &apos;variables&apos; ein. Für OpenMP ohne Offload-Optionen setzen Sie model = &quot;openmp&quot;. Erwartet es hipcc als C++-Compiler, setzen Sie toolchain = &quot;hipcc&quot;.</translation>
    </message>
    <message>
        <source>Add %1 to &apos;variables&apos; in [cmake].</source>
        <translation>Fügen Sie %1 zu &apos;variables&apos; in [cmake] hinzu.</translation>
    </message>
    <message>
        <source>the project builds for %1, which you have not chosen</source>
        <translation>das Projekt baut für %1, was Sie nicht gewählt haben</translation>
    </message>
    <message>
        <source>Fatline builds with Ninja and with Unix Makefiles, not with &apos;%1&apos;</source>
        <translation>Fatline baut mit Ninja und mit Unix Makefiles, nicht mit &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no target compiles &apos;%1&apos;</source>
        <translation>kein Ziel übersetzt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Fatline has left it as it is.</source>
        <translation>Fatline hat ihn unverändert gelassen.</translation>
    </message>
    <message>
        <source>Name another folder in &apos;build_dir&apos;, or remove it to let Fatline make one.</source>
        <translation>Nennen Sie in &apos;build_dir&apos; einen anderen Ordner, oder entfernen Sie den Eintrag, damit Fatline einen anlegt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is configured once you save the project file</source>
        <translation>&apos;%1&apos; wird konfiguriert, sobald Sie die Projektdatei speichern</translation>
    </message>
    <message>
        <source>this is a CMake project, and cmake was not found</source>
        <translation>dies ist ein CMake-Projekt, und cmake wurde nicht gefunden</translation>
    </message>
    <message>
        <source>Install CMake 3.19 or later, or load its module, so that PATH leads to it.</source>
        <translation>Installieren Sie CMake 3.19 oder neuer, oder laden Sie sein Modul, sodass PATH dorthin führt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a build folder of other sources, those in &apos;%2&apos;</source>
        <translation>&apos;%1&apos; ist ein Build-Ordner anderer Quellen, nämlich derer in &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was configured in &apos;%2&apos;, and has been moved or copied</source>
        <translation>&apos;%1&apos; wurde in &apos;%2&apos; konfiguriert und dann verschoben oder kopiert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was configured with %2=%3, which CMake cannot change</source>
        <translation>&apos;%1&apos; wurde mit %2=%3 konfiguriert, was CMake nicht ändern kann</translation>
    </message>
    <message>
        <source>Run &apos;fatline configure --fresh&apos; to empty its cache, or name another folder in &apos;build_dir&apos;.</source>
        <translation>Leeren Sie den Cache mit &apos;fatline configure --fresh&apos;, oder nennen Sie in &apos;build_dir&apos; einen anderen Ordner.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not count: &apos;%2&apos; keeps the compilers that it was configured with</source>
        <translation>&apos;%1&apos; gilt nicht: &apos;%2&apos; behält die Compiler, mit denen er konfiguriert wurde</translation>
    </message>
    <message>
        <source>a GPU command runs as it is, without the cache, because %1</source>
        <translation>ein GPU-Befehl läuft unverändert und ohne Cache, weil %1</translation>
    </message>
    <message>
        <source>called from here</source>
        <translation>von hier aufgerufen</translation>
    </message>
    <message>
        <source>reported here</source>
        <translation>hier gemeldet</translation>
    </message>
    <message>
        <source>One command cannot give each side its own settings, so these need Fatline.</source>
        <translation>Ein Befehl kann nicht jeder Seite eigene Einstellungen geben; diese brauchen daher Fatline.</translation>
    </message>
    <message>
        <source>Before project(), in the top CMakeLists.txt:</source>
        <translation>Vor project(), in der obersten CMakeLists.txt:</translation>
    </message>
    <message>
        <source>At the end of the top CMakeLists.txt:</source>
        <translation>Am Ende der obersten CMakeLists.txt:</translation>
    </message>
    <message>
        <source>CMake&apos;s cache names it</source>
        <translation>der Cache von CMake nennt ihn</translation>
    </message>
    <message>
        <source>there is no preset &apos;%1&apos;</source>
        <translation>es gibt kein Preset &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Set &apos;source&apos; in [cmake] to the folder that holds it.</source>
        <translation>Setzen Sie &apos;source&apos; in [cmake] auf den Ordner, der sie enthält.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds sources, so a build would write among them</source>
        <translation>&apos;%1&apos; enthält Quellen, sodass ein Build zwischen sie schreiben würde</translation>
    </message>
    <message>
        <source>clang needs these to find the SDK</source>
        <translation>clang braucht diese, um das SDK zu finden</translation>
    </message>
    <message>
        <source>this HIP has no package where CMake&apos;s HIP language looks for one</source>
        <translation>dieses HIP hat kein Paket, wo die HIP-Sprache von CMake eines sucht</translation>
    </message>
    <message>
        <source>the settings have changed</source>
        <translation>die Einstellungen sich geändert haben</translation>
    </message>
    <message>
        <source>the build tool cannot say before it runs</source>
        <translation>das Build-Werkzeug es vor dem Lauf nicht sagen kann</translation>
    </message>
    <message>
        <source>Ninja finds its command out of date</source>
        <translation>Ninja seinen Befehl für veraltet hält</translation>
    </message>
    <message>
        <source>In CMake, set CUDA_SEPARABLE_COMPILATION, or compile and link HIP with -fgpu-rdc.</source>
        <translation>Setzen Sie in CMake CUDA_SEPARABLE_COMPILATION, oder übersetzen und linken Sie HIP mit -fgpu-rdc.</translation>
    </message>
    <message>
        <source>Make the like change in the CMake files: %1</source>
        <translation>Nehmen Sie die entsprechende Änderung in den CMake-Dateien vor: %1</translation>
    </message>
    <message>
        <source>Uses the thread&apos;s stack, which lies in global memory: a spill, or an array that is not in registers.</source>
        <translation>Nutzt den Stack des Threads, der im globalen Speicher liegt: ein Spill oder ein Array, das nicht in Registern steht.</translation>
    </message>
    <message>
        <source>Changes memory atomically. Threads with the same address take turns.</source>
        <translation>Ändert Speicher atomar. Threads mit derselben Adresse kommen nacheinander an die Reihe.</translation>
    </message>
    <message>
        <source>Uses a pointer that may be to global, shared or stack memory: the compiler could not tell which.</source>
        <translation>Nutzt einen Zeiger auf globalen, gemeinsamen oder Stack-Speicher: Der Compiler konnte nicht erkennen, welchen.</translation>
    </message>
    <message>
        <source>Copies between global and shared memory in the background.</source>
        <translation>Kopiert im Hintergrund zwischen globalem und gemeinsamem Speicher.</translation>
    </message>
    <message>
        <source>Loads from global memory. It is fastest when neighbouring threads read neighbouring addresses.</source>
        <translation>Lädt aus dem globalen Speicher. Am schnellsten, wenn benachbarte Threads benachbarte Adressen lesen.</translation>
    </message>
    <message>
        <source>Stores to global memory.</source>
        <translation>Schreibt in den globalen Speicher.</translation>
    </message>
    <message>
        <source>Exchanges values between the threads of one wave.</source>
        <translation>Tauscht Werte zwischen den Threads einer Wave aus.</translation>
    </message>
    <message>
        <source>Uses shared memory. Threads that meet in one bank take turns.</source>
        <translation>Nutzt gemeinsamen Speicher. Threads, die dieselbe Bank treffen, kommen nacheinander an die Reihe.</translation>
    </message>
    <message>
        <source>Loads a value that is the same for the whole wave, such as a kernel argument.</source>
        <translation>Lädt einen Wert, der für die ganze Wave gleich ist, etwa ein Kernel-Argument.</translation>
    </message>
    <message>
        <source>Waits for all threads of the block.</source>
        <translation>Wartet auf alle Threads des Blocks.</translation>
    </message>
    <message>
        <source>Waits until earlier memory operations have finished.</source>
        <translation>Wartet, bis frühere Speicherzugriffe fertig sind.</translation>
    </message>
    <message>
        <source>Only guides or delays the instructions around it.</source>
        <translation>Steuert oder verzögert nur die umliegenden Befehle.</translation>
    </message>
    <message>
        <source>Splits or rejoins the wave&apos;s threads, where they take different paths.</source>
        <translation>Trennt oder vereint die Threads der Wave, wo sie verschiedene Wege nehmen.</translation>
    </message>
    <message>
        <source>Branches.</source>
        <translation>Verzweigt.</translation>
    </message>
    <message>
        <source>Calls a function that was not inlined.</source>
        <translation>Ruft eine Funktion auf, die nicht inline eingefügt wurde.</translation>
    </message>
    <message>
        <source>Ends the kernel or the function.</source>
        <translation>Beendet den Kernel oder die Funktion.</translation>
    </message>
    <message>
        <source>Multiplies small matrices on the matrix cores.</source>
        <translation>Multipliziert kleine Matrizen auf den Matrixkernen.</translation>
    </message>
    <message>
        <source>Moves a value to or from an accumulator register.</source>
        <translation>Bewegt einen Wert in ein oder aus einem Akkumulatorregister.</translation>
    </message>
    <message>
        <source>Moves a value between one thread&apos;s register and a register of the whole wave.</source>
        <translation>Bewegt einen Wert zwischen dem Register eines Threads und einem Register der ganzen Wave.</translation>
    </message>
    <message>
        <source>Divides, or is one of the many steps of an exact division.</source>
        <translation>Dividiert oder ist einer der vielen Schritte einer genauen Division.</translation>
    </message>
    <message>
        <source>A special function. These run at a fraction of the rate of an addition.</source>
        <translation>Eine Spezialfunktion. Sie läuft mit einem Bruchteil der Rate einer Addition.</translation>
    </message>
    <message>
        <source>Double precision, which is much slower than single on all but data-centre GPUs.</source>
        <translation>Doppelte Genauigkeit, die außer auf Rechenzentrums-GPUs viel langsamer ist als einfache.</translation>
    </message>
    <message>
        <source>Works on two packed values at once.</source>
        <translation>Bearbeitet zwei gepackte Werte zugleich.</translation>
    </message>
    <message>
        <source>Multiplies and adds in one step.</source>
        <translation>Multipliziert und addiert in einem Schritt.</translation>
    </message>
    <message>
        <source>Integer arithmetic, often for an address.</source>
        <translation>Ganzzahlarithmetik, oft für eine Adresse.</translation>
    </message>
    <message>
        <source>Converts between types.</source>
        <translation>Wandelt zwischen Typen um.</translation>
    </message>
    <message>
        <source>Compares, and gives each thread a true or a false.</source>
        <translation>Vergleicht und gibt jedem Thread wahr oder falsch.</translation>
    </message>
    <message>
        <source>Chooses one of two values without a branch.</source>
        <translation>Wählt ohne Verzweigung einen von zwei Werten.</translation>
    </message>
    <message>
        <source>Runs once for the whole wave.</source>
        <translation>Läuft einmal für die ganze Wave.</translation>
    </message>
    <message>
        <source>Runs for each thread of the wave.</source>
        <translation>Läuft für jeden Thread der Wave.</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Scalar</source>
        <translation>Skalar</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Globaler Speicher</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Verzweigungen</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>A spill: puts a value aside, since the registers are full.</source>
        <translation>Ein Spill: legt einen Wert beiseite, weil die Register voll sind.</translation>
    </message>
    <message>
        <source>A reload: fetches a value that was spilled.</source>
        <translation>Ein Reload: holt einen ausgelagerten Wert zurück.</translation>
    </message>
    <message>
        <source>the settings in &apos;%1&apos; are missing or damaged</source>
        <translation>die Einstellungen in &apos;%1&apos; fehlen oder sind beschädigt</translation>
    </message>
    <message>
        <source>Run &apos;fatline configure --fresh&apos; in the project&apos;s folder.</source>
        <translation>Führen Sie im Projektordner &apos;fatline configure --fresh&apos; aus.</translation>
    </message>
    <message>
        <source>%1 changed after this project was imported</source>
        <translation>%1 hat sich nach dem Import dieses Projekts geändert</translation>
    </message>
    <message>
        <source>An import is a copy. Sources, macros and flags that were added there are not built here.</source>
        <translation>Ein Import ist eine Kopie. Dort hinzugefügte Quellen, Makros und Optionen werden hier nicht gebaut.</translation>
    </message>
    <message>
        <source>Import again with --force. Or make the same change here, and then update &apos;imported_from&apos;.</source>
        <translation>Importieren Sie erneut mit --force. Oder ändern Sie hier dasselbe und aktualisieren Sie dann &apos;imported_from&apos;.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE with a key that this project&apos;s [settings] or [cmake] can hold, not &apos;%1&apos;</source>
        <translation>--set erwartet KEY=VALUE mit einem Schlüssel, den [settings] oder [cmake] dieses Projekts enthalten kann, nicht &apos;%1&apos;</translation>
    </message>
    <message>
        <source>in a CMake project, the CMake files decide &apos;%1&apos;</source>
        <translation>in einem CMake-Projekt bestimmen die CMake-Dateien &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Remove it, or remove [cmake] if the project is not CMake&apos;s.</source>
        <translation>Entfernen Sie es, oder entfernen Sie [cmake], wenn es kein CMake-Projekt ist.</translation>
    </message>
    <message>
        <source>Add a table [cmake] to let CMake build it.</source>
        <translation>Fügen Sie eine Tabelle [cmake] hinzu, damit CMake es baut.</translation>
    </message>
    <message>
        <source>Source folder</source>
        <translation>Quellordner</translation>
    </message>
    <message>
        <source>The folder that holds the top CMakeLists.txt.</source>
        <translation>Der Ordner mit der obersten CMakeLists.txt.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>A configure preset of CMakePresets.json or CMakeUserPresets.json.</source>
        <translation>Ein Konfigurations-Preset aus CMakePresets.json oder CMakeUserPresets.json.</translation>
    </message>
    <message>
        <source>Build folder</source>
        <translation>Build-Ordner</translation>
    </message>
    <message>
        <source>Where CMake builds; without it, the preset&apos;s folder, or one of Fatline&apos;s own for each profile.</source>
        <translation>Wo CMake baut; ohne Angabe der Ordner des Presets oder ein eigener von Fatline für jedes Profil.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Cache variables to set, as NAME=VALUE.</source>
        <translation>Zu setzende Cache-Variablen, als NAME=VALUE.</translation>
    </message>
    <message>
        <source>Insist on the chosen GPUs</source>
        <translation>Auf den gewählten GPUs bestehen</translation>
    </message>
    <message>
        <source>Builds for archs even where the CMake files name other GPUs.</source>
        <translation>Baut für archs, auch wo die CMake-Dateien andere GPUs nennen.</translation>
    </message>
    <message>
        <source>Allow lost kernels</source>
        <translation>Verlorene Kernel zulassen</translation>
    </message>
    <message>
        <source>Makes a link that lost kernels a warning, not an error.</source>
        <translation>Macht einen Link, der Kernel verloren hat, zur Warnung statt zum Fehler.</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>Importiert aus</translation>
    </message>
    <message>
        <source>The files that an import read, each with a digest, so that a change to one is noticed.</source>
        <translation>Die beim Import gelesenen Dateien, jede mit einer Prüfsumme, damit eine Änderung auffällt.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form NAME=VALUE</source>
        <translation>&apos;%1&apos; hat nicht die Form NAME=VALUE</translation>
    </message>
    <message>
        <source>only a CMake project can do that, and %1 has no [cmake]</source>
        <translation>das kann nur ein CMake-Projekt, und %1 hat kein [cmake]</translation>
    </message>
    <message>
        <source>in a CMake project, CMake writes the build files and the compile commands, in &apos;%1&apos;</source>
        <translation>in einem CMake-Projekt schreibt CMake die Build-Dateien und die Übersetzungsbefehle, in &apos;%1&apos;</translation>
    </message>
    <message>
        <source>CMake: one kernel for AMD or NVIDIA, with a generated header, tests and an install rule</source>
        <translation>CMake: ein Kernel für AMD oder NVIDIA, mit erzeugtem Header, Tests und Installationsregel</translation>
    </message>
    <message>
        <source>this compile for %1 has no %2 to show</source>
        <translation>diese Übersetzung für %1 hat kein %2 zu zeigen</translation>
    </message>
    <message>
        <source>with line tables, %1 instructions of &apos;%2&apos; come out differently for %3</source>
        <translation>mit Zeilentabellen fallen %1 Befehle von &apos;%2&apos; für %3 anders aus</translation>
    </message>
    <message>
        <source>The code and the figures shown are those of the build. Some source lines may be off.</source>
        <translation>Code und Zahlen sind die des Builds. Einige Quellzeilen können abweichen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not compiled for a GPU</source>
        <translation>&apos;%1&apos; wird für keine GPU übersetzt</translation>
    </message>
    <message>
        <source>For a header, name a source that includes it.</source>
        <translation>Nennen Sie für einen Header eine Quelle, die ihn einbindet.</translation>
    </message>
    <message>
        <source>nothing in this project turns &apos;%1&apos; into machine code for %2</source>
        <translation>nichts in diesem Projekt macht aus &apos;%1&apos; Maschinencode für %2</translation>
    </message>
    <message>
        <source>HIP leaves room for blocks of 1024 threads, which limits the registers. With this, a launch of more than %1 fails. __launch_bounds__(%1) does the same for one kernel.</source>
        <translation>HIP lässt Platz für Blöcke mit 1024 Threads, was die Register begrenzt. Hiermit schlägt ein Start mit mehr als %1 fehl. __launch_bounds__(%1) bewirkt dasselbe für einen Kernel.</translation>
    </message>
    <message>
        <source>It limits every kernel that has no __launch_bounds__.</source>
        <translation>Es begrenzt jeden Kernel, der kein __launch_bounds__ hat.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a build folder of its own; try it in another profile</source>
        <translation>&apos;%1&apos; braucht einen eigenen Build-Ordner; versuchen Sie es in einem anderen Profil</translation>
    </message>
    <message>
        <source>No figure changes</source>
        <translation>Keine Zahl ändert sich</translation>
    </message>
    <message>
        <source>configuring runs the project&apos;s CMake code</source>
        <translation>das Konfigurieren führt den CMake-Code des Projekts aus</translation>
    </message>
    <message>
        <source>With &apos;incremental&apos;, device code is optimised in parts, and inlining can differ.</source>
        <translation>Mit &apos;incremental&apos; wird Gerätecode in Teilen optimiert, und das Inlining kann abweichen.</translation>
    </message>
    <message>
        <source>Build without &apos;incremental&apos; where you need the plain driver&apos;s code.</source>
        <translation>Bauen Sie ohne &apos;incremental&apos;, wenn Sie den Code des reinen Treibers brauchen.</translation>
    </message>
    <message>
        <source>this OpenMP code will run on one thread</source>
        <translation>dieser OpenMP-Code läuft auf einem Thread</translation>
    </message>
    <message>
        <source>It is compiled without OpenMP, so the directive is ignored. With clang that is also so for -fopenmp=libgomp.</source>
        <translation>Er wird ohne OpenMP übersetzt, daher wird die Direktive ignoriert. Bei clang gilt das auch für -fopenmp=libgomp.</translation>
    </message>
    <message>
        <source>Use &quot;-fopenmp&quot; in &apos;flags&apos; and &apos;link_flags&apos;. With nvcc it is &quot;-fopenmp&quot; in &apos;host_flags&apos;.</source>
        <translation>Verwenden Sie &quot;-fopenmp&quot; in &apos;flags&apos; und &apos;link_flags&apos;. Mit nvcc ist es &quot;-fopenmp&quot; in &apos;host_flags&apos;.</translation>
    </message>
    <message>
        <source>this code requires unified shared memory, which %1 does not have</source>
        <translation>dieser Code verlangt Unified Shared Memory, das %1 nicht hat</translation>
    </message>
    <message>
        <source>On AMD GPUs it takes xnack. Without that, a kernel faults when it touches the host&apos;s memory.</source>
        <translation>Auf AMD-GPUs braucht es xnack. Sonst bricht ein Kernel ab, sobald er auf den Speicher des Hosts zugreift.</translation>
    </message>
    <message>
        <source>Build for a GPU with xnack+ and run with HSA_XNACK=1, or map the data and remove the directive.</source>
        <translation>Bauen Sie für eine GPU mit xnack+ und starten Sie mit HSA_XNACK=1, oder mappen Sie die Daten und entfernen Sie die Direktive.</translation>
    </message>
    <message>
        <source>the GPU has no &apos;long double&apos;; if device code uses it, that is known to crash the compiler</source>
        <translation>die GPU hat kein &apos;long double&apos;; verwendet Gerätecode es, stürzt der Compiler bekanntermaßen ab</translation>
    </message>
    <message>
        <source>CUDA 12 removed texture and surface references, and the functions that bind them.</source>
        <translation>CUDA 12 hat Textur- und Surface-Referenzen samt den Funktionen entfernt, die sie binden.</translation>
    </message>
    <message>
        <source>Use texture or surface objects (cudaCreateTextureObject), or set &apos;cuda_path&apos; to a toolkit of release 11.</source>
        <translation>Verwenden Sie Textur- oder Surface-Objekte (cudaCreateTextureObject), oder setzen Sie &apos;cuda_path&apos; auf ein Toolkit der Version 11.</translation>
    </message>
    <message>
        <source>CUDA 13 removed &apos;%1&apos; from cudaDeviceProp.</source>
        <translation>CUDA 13 hat &apos;%1&apos; aus cudaDeviceProp entfernt.</translation>
    </message>
    <message>
        <source>Ask cudaDeviceGetAttribute for it, or set &apos;cuda_path&apos; to a toolkit of release 12.</source>
        <translation>Fragen Sie den Wert mit cudaDeviceGetAttribute ab, oder setzen Sie &apos;cuda_path&apos; auf ein Toolkit der Version 12.</translation>
    </message>
    <message>
        <source>CUDA 13 removed &apos;%1&apos;.</source>
        <translation>CUDA 13 hat &apos;%1&apos; entfernt.</translation>
    </message>
    <message>
        <source>Call the function with &apos;Device&apos; in place of &apos;Thread&apos;; for cudaThreadExit that is cudaDeviceReset.</source>
        <translation>Rufen Sie die Funktion mit &apos;Device&apos; statt &apos;Thread&apos; auf; für cudaThreadExit ist das cudaDeviceReset.</translation>
    </message>
    <message>
        <source>CUDA 13 changed the parameters of this function: it now has those of its _v2 or later form.</source>
        <translation>CUDA 13 hat die Parameter dieser Funktion geändert: Sie hat jetzt die ihrer Form _v2 oder einer späteren.</translation>
    </message>
    <message>
        <source>Pass what the toolkit&apos;s header declares (a cudaMemLocation, edge data or creation parameters), or set &apos;cuda_path&apos; to a toolkit of release 12.</source>
        <translation>Übergeben Sie, was der Header des Toolkits deklariert (eine cudaMemLocation, Kantendaten oder Erzeugungsparameter), oder setzen Sie &apos;cuda_path&apos; auf ein Toolkit der Version 12.</translation>
    </message>
    <message>
        <source>The warp functions without _sync do not exist for sm_70 and later.</source>
        <translation>Die Warp-Funktionen ohne _sync gibt es ab sm_70 nicht.</translation>
    </message>
    <message>
        <source>Use the _sync form, such as __shfl_down_sync(0xffffffff, …), with the mask of the threads that take part.</source>
        <translation>Verwenden Sie die _sync-Form, etwa __shfl_down_sync(0xffffffff, …), mit der Maske der beteiligten Threads.</translation>
    </message>
    <message>
        <source>Since CUDA 12, device code cannot wait for the kernels that it launches.</source>
        <translation>Seit CUDA 12 kann Gerätecode nicht auf die Kernel warten, die er startet.</translation>
    </message>
    <message>
        <source>Launch what has to follow into cudaStreamTailLaunch, or wait on the host.</source>
        <translation>Starten Sie, was folgen muss, in cudaStreamTailLaunch, oder warten Sie auf dem Host.</translation>
    </message>
    <message>
        <source>CUDA 12.9 removed NVTX 2 and its library.</source>
        <translation>CUDA 12.9 hat NVTX 2 und seine Bibliothek entfernt.</translation>
    </message>
    <message>
        <source>Include &lt;nvtx3/nvToolsExt.h&gt;, and remove nvToolsExt from &apos;libraries&apos;: NVTX 3 needs none.</source>
        <translation>Binden Sie &lt;nvtx3/nvToolsExt.h&gt; ein und entfernen Sie nvToolsExt aus &apos;libraries&apos;: NVTX 3 braucht keine.</translation>
    </message>
    <message>
        <source>CUDA 13 comes with CCCL 3, which removed this from %1.</source>
        <translation>CUDA 13 bringt CCCL 3 mit, das dies aus %1 entfernt hat.</translation>
    </message>
    <message>
        <source>Use its counterpart in cuda::std, cuda or Thrust, as CCCL&apos;s migration guide lists; or set &apos;cuda_path&apos; to a toolkit of release 12.</source>
        <translation>Verwenden Sie das Gegenstück in cuda::std, cuda oder Thrust laut dem Migrationsleitfaden von CCCL, oder setzen Sie &apos;cuda_path&apos; auf ein Toolkit der Version 12.</translation>
    </message>
    <message>
        <source>This release of %1 needs C++17.</source>
        <translation>Diese Version von %1 braucht C++17.</translation>
    </message>
    <message>
        <source>Set std = &quot;c++17&quot;.</source>
        <translation>Setzen Sie std = &quot;c++17&quot;.</translation>
    </message>
    <message>
        <source>ROCm 6 removed &apos;gcnArch&apos; from hipDeviceProp_t.</source>
        <translation>ROCm 6 hat &apos;gcnArch&apos; aus hipDeviceProp_t entfernt.</translation>
    </message>
    <message>
        <source>Use the text gcnArchName.</source>
        <translation>Verwenden Sie den Text gcnArchName.</translation>
    </message>
    <message>
        <source>ROCm 6 renamed &apos;memoryType&apos; in hipPointerAttribute_t.</source>
        <translation>ROCm 6 hat &apos;memoryType&apos; in hipPointerAttribute_t umbenannt.</translation>
    </message>
    <message>
        <source>Use &apos;type&apos;.</source>
        <translation>Verwenden Sie &apos;type&apos;.</translation>
    </message>
    <message>
        <source>Since ROCm 7, warpSize is no constant: one source is compiled for GPUs with waves of 32 and of 64.</source>
        <translation>Seit ROCm 7 ist warpSize keine Konstante: Eine Quelle wird für GPUs mit Waves von 32 und von 64 übersetzt.</translation>
    </message>
    <message>
        <source>Use a constant of your own, which a define in each GPU&apos;s table sets, or read warpSize at run time.</source>
        <translation>Verwenden Sie eine eigene Konstante, die ein Define in der Tabelle jeder GPU setzt, oder lesen Sie warpSize zur Laufzeit.</translation>
    </message>
    <message>
        <source>This HIP does not declare &apos;%1&apos;. CUDA&apos;s _sync functions came with ROCm 6.2, where they need HIP_ENABLE_WARP_SYNC_BUILTINS, and are always there since 7.0.</source>
        <translation>Dieses HIP deklariert &apos;%1&apos; nicht. Die _sync-Funktionen von CUDA kamen mit ROCm 6.2, wo sie HIP_ENABLE_WARP_SYNC_BUILTINS brauchen, und sind seit 7.0 immer da.</translation>
    </message>
    <message>
        <source>Use a newer ROCm, or the form without _sync and its mask: an AMD wave runs in lockstep.</source>
        <translation>Verwenden Sie ein neueres ROCm oder die Form ohne _sync und Maske: Eine AMD-Wave läuft im Gleichschritt.</translation>
    </message>
    <message>
        <source>This HIP is too old to have &apos;%1&apos;.</source>
        <translation>Dieses HIP ist zu alt für &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Set &apos;hip_path&apos; to a newer ROCm.</source>
        <translation>Setzen Sie &apos;hip_path&apos; auf ein neueres ROCm.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a function of CUDA&apos;s that this HIP does not have.</source>
        <translation>&apos;%1&apos; ist eine Funktion von CUDA, die dieses HIP nicht hat.</translation>
    </message>
    <message>
        <source>Give AMD GPUs another path under &apos;#ifdef __HIP__&apos;, such as plain code or one of clang&apos;s __builtin_amdgcn functions.</source>
        <translation>Geben Sie AMD-GPUs unter &apos;#ifdef __HIP__&apos; einen anderen Weg, etwa einfachen Code oder eine der __builtin_amdgcn-Funktionen von clang.</translation>
    </message>
    <message>
        <source>Here a kernel cannot launch another: HIP has no dynamic parallelism, and for CUDA it takes nvcc.</source>
        <translation>Hier kann ein Kernel keinen anderen starten: HIP hat keine dynamische Parallelität, und für CUDA braucht es nvcc.</translation>
    </message>
    <message>
        <source>Launch it from the host. For NVIDIA GPUs, you can set toolchain = &quot;nvcc&quot; and rdc = true.</source>
        <translation>Starten Sie ihn vom Host. Für NVIDIA-GPUs können Sie toolchain = &quot;nvcc&quot; und rdc = true setzen.</translation>
    </message>
    <message>
        <source>nvcc also declares &apos;%1&apos; for host code. clang declares it for the GPU only.</source>
        <translation>nvcc deklariert &apos;%1&apos; auch für Hostcode, clang nur für die GPU.</translation>
    </message>
    <message>
        <source>Use std::%1 or the like in host code, or set toolchain = &quot;nvcc&quot;.</source>
        <translation>Verwenden Sie im Hostcode std::%1 oder Ähnliches, oder setzen Sie toolchain = &quot;nvcc&quot;.</translation>
    </message>
    <message>
        <source>nvcc has &apos;%1&apos; built in, and clang&apos;s headers lack this form of it.</source>
        <translation>nvcc hat &apos;%1&apos; eingebaut, und den Headern von clang fehlt diese Form davon.</translation>
    </message>
    <message>
        <source>Use a plain access or inline PTX, or set toolchain = &quot;nvcc&quot;.</source>
        <translation>Verwenden Sie einen einfachen Zugriff oder Inline-PTX, oder setzen Sie toolchain = &quot;nvcc&quot;.</translation>
    </message>
    <message>
        <source>A class with a pure virtual function is used in device code. nvcc supplies __cxa_pure_virtual there, and clang does not.</source>
        <translation>Im Gerätecode wird eine Klasse mit einer rein virtuellen Funktion verwendet. nvcc liefert dort __cxa_pure_virtual, clang nicht.</translation>
    </message>
    <message>
        <source>Define it: extern &quot;C&quot; __device__ void __cxa_pure_virtual() { __trap(); }</source>
        <translation>Definieren Sie es: extern &quot;C&quot; __device__ void __cxa_pure_virtual() { __trap(); }</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an option of nvcc&apos;s, and this target is compiled by clang.</source>
        <translation>&apos;%1&apos; ist eine Option von nvcc, und dieses Ziel wird von clang übersetzt.</translation>
    </message>
    <message>
        <source>Remove it, or for NVIDIA GPUs set toolchain = &quot;nvcc&quot;. &apos;fatline import --to-clang&apos; translates such options.</source>
        <translation>Entfernen Sie sie, oder setzen Sie für NVIDIA-GPUs toolchain = &quot;nvcc&quot;. &apos;fatline import --to-clang&apos; übersetzt solche Optionen.</translation>
    </message>
    <message>
        <source>The GPU has no type &apos;%1&apos;.</source>
        <translation>Die GPU hat keinen Typ &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Use double in device code, and keep the wider type to the host.</source>
        <translation>Verwenden Sie im Gerätecode double und den breiteren Typ nur auf dem Host.</translation>
    </message>
    <message>
        <source>Device code cannot throw or catch exceptions, also not inside the C++ library.</source>
        <translation>Gerätecode kann Ausnahmen weder werfen noch fangen, auch nicht in der C++-Bibliothek.</translation>
    </message>
    <message>
        <source>Return an error value, and avoid library functions that throw, such as at().</source>
        <translation>Geben Sie einen Fehlerwert zurück, und meiden Sie Bibliotheksfunktionen, die werfen, etwa at().</translation>
    </message>
    <message>
        <source>A thread&apos;s stack cannot grow on this GPU or with this compiler, so an array needs a fixed size.</source>
        <translation>Der Stack eines Threads kann auf dieser GPU oder mit diesem Compiler nicht wachsen, daher braucht ein Array eine feste Größe.</translation>
    </message>
    <message>
        <source>Give the array a constant size, or take its memory from the host.</source>
        <translation>Geben Sie dem Array eine konstante Größe, oder beziehen Sie seinen Speicher vom Host.</translation>
    </message>
    <message>
        <source>No code runs on the GPU before a kernel, so such a variable can have only a constant value, and a __shared__ one none.</source>
        <translation>Vor einem Kernel läuft auf der GPU kein Code, daher kann eine solche Variable nur einen konstanten Wert haben, und eine mit __shared__ keinen.</translation>
    </message>
    <message>
        <source>Give the type an empty constructor, and set the value from the host or at the start of the kernel.</source>
        <translation>Geben Sie dem Typ einen leeren Konstruktor, und setzen Sie den Wert vom Host aus oder am Anfang des Kernels.</translation>
    </message>
    <message>
        <source>Device code has no thread_local variables.</source>
        <translation>Gerätecode hat keine thread_local-Variablen.</translation>
    </message>
    <message>
        <source>Keep the variable out of device code, or make it a local one.</source>
        <translation>Halten Sie die Variable aus dem Gerätecode heraus, oder machen Sie sie lokal.</translation>
    </message>
    <message>
        <source>There is no &apos;%1&apos; for these types on this GPU. The one for double needs sm_60, __half sm_70 and bfloat16 sm_80; of 64-bit integers most take only unsigned long long.</source>
        <translation>Auf dieser GPU gibt es kein &apos;%1&apos; für diese Typen. Für double braucht es sm_60, für __half sm_70 und für bfloat16 sm_80; von 64-Bit-Ganzzahlen nehmen die meisten nur unsigned long long.</translation>
    </message>
    <message>
        <source>Build for a GPU that has it, cast to a type that has it, or make it from atomicCAS.</source>
        <translation>Bauen Sie für eine GPU, die es hat, wandeln Sie in einen passenden Typ um, oder bilden Sie es mit atomicCAS nach.</translation>
    </message>
    <message>
        <source>The kernel&apos;s launch bound or register limit allows fewer registers than &apos;%1&apos; uses. That function is compiled without knowing it.</source>
        <translation>Die Startgrenze oder das Registerlimit des Kernels erlaubt weniger Register, als &apos;%1&apos; verwendet. Diese Funktion wird ohne dieses Wissen übersetzt.</translation>
    </message>
    <message>
        <source>Give all files the same --maxrregcount, let the function be inlined (-dlto, or a header), or loosen the kernel&apos;s __launch_bounds__.</source>
        <translation>Geben Sie allen Dateien dasselbe --maxrregcount, lassen Sie die Funktion einbetten (-dlto oder ein Header), oder lockern Sie die __launch_bounds__ des Kernels.</translation>
    </message>
    <message>
        <source>Two files declare &apos;%1&apos; differently, and the device link joins them.</source>
        <translation>Zwei Dateien deklarieren &apos;%1&apos; verschieden, und der Gerätelink führt sie zusammen.</translation>
    </message>
    <message>
        <source>Declare it once, in a header that both include, and compile both with the same macros.</source>
        <translation>Deklarieren Sie es einmal in einem Header, den beide einbinden, und übersetzen Sie beide mit denselben Makros.</translation>
    </message>
    <message>
        <source>MPI&apos;s headers lie in a folder that only its own compiler wrapper knows.</source>
        <translation>Die Header von MPI liegen in einem Ordner, den nur sein eigener Compiler-Wrapper kennt.</translation>
    </message>
    <message>
        <source>Add &quot;mpi&quot; to &apos;packages&apos;.</source>
        <translation>Fügen Sie &quot;mpi&quot; zu &apos;packages&apos; hinzu.</translation>
    </message>
    <message>
        <source>This clang has no OpenMP runtime with it, or the target does not ask for OpenMP.</source>
        <translation>Dieses clang hat keine OpenMP-Laufzeit dabei, oder das Ziel verlangt kein OpenMP.</translation>
    </message>
    <message>
        <source>Add &quot;-fopenmp&quot; to &apos;flags&apos;. If that is there, install the runtime (Debian: libomp-N-dev, of clang&apos;s version).</source>
        <translation>Fügen Sie &quot;-fopenmp&quot; zu &apos;flags&apos; hinzu. Steht es schon dort, installieren Sie die Laufzeit (Debian: libomp-N-dev in der Version von clang).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to NVIDIA&apos;s CUDA samples, and not to the toolkit.</source>
        <translation>&apos;%1&apos; gehört zu den CUDA-Beispielen von NVIDIA und nicht zum Toolkit.</translation>
    </message>
    <message>
        <source>Add the samples&apos; folder Common to &apos;include_dirs&apos;.</source>
        <translation>Fügen Sie den Ordner Common der Beispiele zu &apos;include_dirs&apos; hinzu.</translation>
    </message>
    <message>
        <source>%1 was compiled by GCC with -flto. It holds only GCC&apos;s intermediate code, which this link cannot read.</source>
        <translation>%1 wurde von GCC mit -flto übersetzt. Es enthält nur den Zwischencode von GCC, den dieser Link nicht lesen kann.</translation>
    </message>
    <message>
        <source>Compile it with -ffat-lto-objects too, or without -flto.</source>
        <translation>Übersetzen Sie es zusätzlich mit -ffat-lto-objects oder ohne -flto.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a library that is installed apart from the compiler, and its header is in none of the folders that are searched.</source>
        <translation>&apos;%1&apos; ist eine Bibliothek, die getrennt vom Compiler installiert wird, und ihr Header liegt in keinem der durchsuchten Ordner.</translation>
    </message>
    <message>
        <source>Install its development package, or add its folder to &apos;include_dirs&apos;.</source>
        <translation>Installieren Sie ihr Entwicklungspaket, oder fügen Sie ihren Ordner zu &apos;include_dirs&apos; hinzu.</translation>
    </message>
    <message>
        <source>Two declarations of this function differ in __host__ and __device__. nvcc joins them, and for clang they are in conflict.</source>
        <translation>Zwei Deklarationen dieser Funktion unterscheiden sich in __host__ und __device__. nvcc vereint sie, für clang widersprechen sie sich.</translation>
    </message>
    <message>
        <source>Write the same attributes on each declaration and on the definition.</source>
        <translation>Schreiben Sie dieselben Attribute an jede Deklaration und an die Definition.</translation>
    </message>
    <message>
        <source>C++ forbids narrowing in braces. clang refuses it, where nvcc and GCC only warn.</source>
        <translation>C++ verbietet Verengung in geschweiften Klammern. clang lehnt sie ab, wo nvcc und GCC nur warnen.</translation>
    </message>
    <message>
        <source>Cast the value, or use parentheses, as in dim3(x, y).</source>
        <translation>Wandeln Sie den Wert um, oder verwenden Sie runde Klammern wie in dim3(x, y).</translation>
    </message>
    <message>
        <source>C++ requires this keyword before a name that depends on a template&apos;s parameter. nvcc lets it pass, and clang does not.</source>
        <translation>C++ verlangt dieses Schlüsselwort vor einem Namen, der von einem Template-Parameter abhängt. nvcc lässt es durchgehen, clang nicht.</translation>
    </message>
    <message>
        <source>Add the keyword.</source>
        <translation>Fügen Sie das Schlüsselwort hinzu.</translation>
    </message>
    <message>
        <source>The GPU&apos;s headers define __noinline__ as a macro, and this header uses the same word as an attribute.</source>
        <translation>Die Header der GPU definieren __noinline__ als Makro, und dieser Header verwendet dasselbe Wort als Attribut.</translation>
    </message>
    <message>
        <source>Use a newer clang and SDK, or include that header before the GPU&apos;s.</source>
        <translation>Verwenden Sie ein neueres clang und SDK, oder binden Sie diesen Header vor denen der GPU ein.</translation>
    </message>
    <message>
        <source>The SDK defines &apos;%1&apos; itself. A guard such as &apos;#if __CUDA_ARCH__ &lt; 600&apos; is also true in the host&apos;s pass, where that macro is not defined.</source>
        <translation>Das SDK definiert &apos;%1&apos; selbst. Eine Bedingung wie &apos;#if __CUDA_ARCH__ &lt; 600&apos; gilt auch im Durchlauf für den Host, wo dieses Makro nicht definiert ist.</translation>
    </message>
    <message>
        <source>Remove your own, or guard it with &apos;#if defined(__CUDA_ARCH__) &amp;&amp; __CUDA_ARCH__ &lt; …&apos;.</source>
        <translation>Entfernen Sie Ihre eigene, oder schützen Sie sie mit &apos;#if defined(__CUDA_ARCH__) &amp;&amp; __CUDA_ARCH__ &lt; …&apos;.</translation>
    </message>
    <message>
        <source>HIP&apos;s vector, complex and half types come with their own operators, which CUDA&apos;s lack, and here more than one fits.</source>
        <translation>Die Vektor-, Komplex- und Half-Typen von HIP bringen eigene Operatoren mit, die denen von CUDA fehlen, und hier passt mehr als einer.</translation>
    </message>
    <message>
        <source>If one of them is yours, keep it under &apos;#ifndef __HIP__&apos;. Otherwise call a function, such as hipCmulf.</source>
        <translation>Ist einer davon Ihrer, stellen Sie ihn unter &apos;#ifndef __HIP__&apos;. Sonst rufen Sie eine Funktion wie hipCmulf auf.</translation>
    </message>
    <message>
        <source>An AMD wave can have 64 threads, so HIP&apos;s _sync functions take a mask of 64 bits, where CUDA&apos;s take 32.</source>
        <translation>Eine AMD-Wave kann 64 Threads haben, daher nehmen die _sync-Funktionen von HIP eine Maske mit 64 Bit, die von CUDA eine mit 32.</translation>
    </message>
    <message>
        <source>Pass a 64-bit mask, such as ~0ull or __activemask().</source>
        <translation>Übergeben Sie eine 64-Bit-Maske wie ~0ull oder __activemask().</translation>
    </message>
    <message>
        <source>A file that is not compiled as HIP includes HIP&apos;s headers, which then need to be told the vendor.</source>
        <translation>Eine Datei, die nicht als HIP übersetzt wird, bindet die Header von HIP ein, denen dann der Hersteller genannt werden muss.</translation>
    </message>
    <message>
        <source>Add &quot;__HIP_PLATFORM_AMD__&quot; to &apos;defines&apos;. If the file has kernels, compile it as HIP instead, as hipcc does.</source>
        <translation>Fügen Sie &quot;__HIP_PLATFORM_AMD__&quot; zu &apos;defines&apos; hinzu. Enthält die Datei Kernel, übersetzen Sie sie stattdessen als HIP, wie hipcc es tut.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is declared in a header of its own, such as cuda_fp16.h, cuda_bf16.h, mma.h or HIP&apos;s counterpart. Some of these declare nothing for an older GPU.</source>
        <translation>&apos;%1&apos; ist in einem eigenen Header deklariert, etwa cuda_fp16.h, cuda_bf16.h, mma.h oder dem Gegenstück von HIP. Manche davon deklarieren für eine ältere GPU nichts.</translation>
    </message>
    <message>
        <source>Include that header. If it is there, build for a later GPU.</source>
        <translation>Binden Sie diesen Header ein. Ist er schon da, bauen Sie für eine neuere GPU.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from &lt;cstdint&gt;, which newer libraries no longer include for you.</source>
        <translation>&apos;%1&apos; stammt aus &lt;cstdint&gt;, das neuere Bibliotheken nicht mehr für Sie einbinden.</translation>
    </message>
    <message>
        <source>Include &lt;cstdint&gt;.</source>
        <translation>Binden Sie &lt;cstdint&gt; ein.</translation>
    </message>
    <message>
        <source>No included header of this release declares that name. Each algorithm has its own header, and newer releases include fewer for you, or have removed the name.</source>
        <translation>Kein eingebundener Header dieser Version deklariert den Namen. Jeder Algorithmus hat seinen eigenen Header, und neuere Versionen binden weniger für Sie ein oder haben den Namen entfernt.</translation>
    </message>
    <message>
        <source>Include its header, such as &lt;thrust/sort.h&gt; for thrust::sort. If there is none, look it up in the release notes.</source>
        <translation>Binden Sie seinen Header ein, etwa &lt;thrust/sort.h&gt; für thrust::sort. Gibt es keinen, sehen Sie in den Versionshinweisen nach.</translation>
    </message>
    <message>
        <source>Device code cannot have functions with &apos;...&apos; here.</source>
        <translation>Gerätecode kann hier keine Funktionen mit &apos;...&apos; haben.</translation>
    </message>
    <message>
        <source>Use a variadic template.</source>
        <translation>Verwenden Sie ein variadisches Template.</translation>
    </message>
    <message>
        <source>Unified shared memory needs sm_70 or later.</source>
        <translation>Unified Shared Memory braucht sm_70 oder neuer.</translation>
    </message>
    <message>
        <source>Build for a later GPU, or remove the &apos;requires&apos; directive and map the data.</source>
        <translation>Bauen Sie für eine neuere GPU, oder entfernen Sie die Direktive &apos;requires&apos; und mappen Sie die Daten.</translation>
    </message>
    <message>
        <source>PTX cannot have this kind of alias, such as a weak one.</source>
        <translation>PTX kann diese Art von Alias, etwa einen schwachen, nicht haben.</translation>
    </message>
    <message>
        <source>Call the function by its own name, or write a wrapper.</source>
        <translation>Rufen Sie die Funktion unter ihrem eigenen Namen auf, oder schreiben Sie einen Wrapper.</translation>
    </message>
    <message>
        <source>This is x86 code, and the file is compiled for the GPU too.</source>
        <translation>Dies ist x86-Code, und die Datei wird auch für die GPU übersetzt.</translation>
    </message>
    <message>
        <source>Move it to a file without device code, or hide it from the device&apos;s pass.</source>
        <translation>Verschieben Sie ihn in eine Datei ohne Gerätecode, oder verbergen Sie ihn vor dem Durchlauf für das Gerät.</translation>
    </message>
    <message>
        <source>OpenMP does not allow threadprivate variables in a target region.</source>
        <translation>OpenMP erlaubt in einer Target-Region keine threadprivate-Variablen.</translation>
    </message>
    <message>
        <source>Use a private or firstprivate copy.</source>
        <translation>Verwenden Sie eine Kopie mit private oder firstprivate.</translation>
    </message>
    <message>
        <source>A kernel returns nothing, and is no member of an object.</source>
        <translation>Ein Kernel gibt nichts zurück und ist kein Element eines Objekts.</translation>
    </message>
    <message>
        <source>Make it a free function that returns void, and write results to memory.</source>
        <translation>Machen Sie daraus eine freie Funktion, die void zurückgibt, und schreiben Sie Ergebnisse in den Speicher.</translation>
    </message>
    <message>
        <source>nvcc names an extended lambda by the function around it, which therefore has to be public, have an address and state its return type.</source>
        <translation>nvcc benennt ein erweitertes Lambda nach der umgebenden Funktion, die deshalb öffentlich sein, eine Adresse haben und ihren Rückgabetyp nennen muss.</translation>
    </message>
    <message>
        <source>Move the lambda into such a function, or write a functor.</source>
        <translation>Verschieben Sie das Lambda in eine solche Funktion, oder schreiben Sie einen Funktor.</translation>
    </message>
    <message>
        <source>In assembly with operands, clang wants a register&apos;s % doubled. nvcc takes a single one too.</source>
        <translation>In Assembler mit Operanden will clang das % eines Registers doppelt. nvcc nimmt auch ein einzelnes.</translation>
    </message>
    <message>
        <source>Write %% before the register&apos;s name.</source>
        <translation>Schreiben Sie %% vor den Namen des Registers.</translation>
    </message>
    <message>
        <source>C++ looks a name up where the template is written. clang keeps to that, and nvcc also finds later declarations.</source>
        <translation>C++ sucht einen Namen dort, wo das Template steht. clang hält sich daran, nvcc findet auch spätere Deklarationen.</translation>
    </message>
    <message>
        <source>Declare the function before the template.</source>
        <translation>Deklarieren Sie die Funktion vor dem Template.</translation>
    </message>
    <message>
        <source>A specialisation has other __host__ and __device__ attributes than its template. nvcc joins them, and for clang it is another function.</source>
        <translation>Eine Spezialisierung hat andere Attribute __host__ und __device__ als ihr Template. nvcc vereint sie, für clang ist es eine andere Funktion.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a header of CUDA&apos;s.</source>
        <translation>&apos;%1&apos; ist ein Header von CUDA.</translation>
    </message>
    <message>
        <source>Remove the #include: hip/hip_runtime.h has what HIP offers of it.</source>
        <translation>Entfernen Sie das #include: hip/hip_runtime.h enthält, was HIP davon bietet.</translation>
    </message>
    <message>
        <source>This release of the SDK declares &apos;%1&apos; itself.</source>
        <translation>Diese Version des SDK deklariert &apos;%1&apos; selbst.</translation>
    </message>
    <message>
        <source>Remove your own, or keep it for the releases that lack it.</source>
        <translation>Entfernen Sie Ihre eigene, oder behalten Sie sie für die Versionen, denen sie fehlt.</translation>
    </message>
    <message>
        <source>This clang does not implement &apos;%1&apos;.</source>
        <translation>Dieses clang implementiert &apos;%1&apos; nicht.</translation>
    </message>
    <message>
        <source>Remove the requirement, and do the host&apos;s work outside the target region.</source>
        <translation>Entfernen Sie die Anforderung, und erledigen Sie die Arbeit des Hosts außerhalb der Target-Region.</translation>
    </message>
    <message>
        <source>A clause can map only a variable, a member or an array section of one, and no result of a call.</source>
        <translation>Eine Klausel kann nur eine Variable, ein Element oder einen Array-Abschnitt davon mappen, kein Ergebnis eines Aufrufs.</translation>
    </message>
    <message>
        <source>Store the pointer in a local variable, and map that.</source>
        <translation>Speichern Sie den Zeiger in einer lokalen Variablen, und mappen Sie diese.</translation>
    </message>
    <message>
        <source>This assembly does not fit %1. GPUs differ in their instructions, and a wave&apos;s mask has 32 bits on some and 64 on others.</source>
        <translation>Dieser Assembler passt nicht zu %1. GPUs unterscheiden sich in ihren Befehlen, und die Maske einer Wave hat auf manchen 32 Bit, auf anderen 64.</translation>
    </message>
    <message>
        <source>Guard it with &apos;%1&apos; and give the others another path.</source>
        <translation>Schützen Sie ihn mit &apos;%1&apos;, und geben Sie den anderen einen anderen Weg.</translation>
    </message>
    <message>
        <source>Instructions that only one generation has need the &apos;a&apos; form of its arch, and %1 is the plain form.</source>
        <translation>Befehle, die nur eine Generation hat, brauchen die Form &apos;a&apos; ihrer Architektur, und %1 ist die einfache Form.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2 in &apos;archs&apos;. That code does not run on later GPUs.</source>
        <translation>Schreiben Sie in &apos;archs&apos; %1 statt %2. Dieser Code läuft nicht auf späteren GPUs.</translation>
    </message>
    <message>
        <source>Device code uses a function of a library, which in turn uses something that only the host has.</source>
        <translation>Gerätecode verwendet eine Bibliotheksfunktion, die ihrerseits etwas verwendet, das nur der Host hat.</translation>
    </message>
    <message>
        <source>Do this in host code, or use a library that is written for GPUs, such as libcu++ or rocThrust.</source>
        <translation>Tun Sie dies im Hostcode, oder verwenden Sie eine Bibliothek für GPUs wie libcu++ oder rocThrust.</translation>
    </message>
    <message>
        <source>The host&apos;s pass reads kernels too, and there this function lacks __device__. A macro that depends on __CUDA_ARCH__ or __HIP_DEVICE_COMPILE__ does that.</source>
        <translation>Der Durchlauf für den Host liest auch Kernel, und dort fehlt dieser Funktion __device__. Das bewirkt ein Makro, das von __CUDA_ARCH__ oder __HIP_DEVICE_COMPILE__ abhängt.</translation>
    </message>
    <message>
        <source>Give it __device__ in both passes: test __CUDACC__ or __HIPCC__.</source>
        <translation>Geben Sie ihr in beiden Durchläufen __device__: Prüfen Sie __CUDACC__ oder __HIPCC__.</translation>
    </message>
    <message>
        <source>The function belongs to the SDK: call it from device code, and use the C++ library&apos;s on the host.</source>
        <translation>Die Funktion gehört zum SDK: Rufen Sie sie aus Gerätecode auf, und nehmen Sie auf dem Host die der C++-Bibliothek.</translation>
    </message>
    <message>
        <source>%1 puts that folder before the C++ library&apos;s, whose headers then no longer find the C library&apos;s behind them.</source>
        <translation>%1 stellt diesen Ordner vor den der C++-Bibliothek, deren Header die der C-Bibliothek dahinter dann nicht mehr finden.</translation>
    </message>
    <message>
        <source>Remove %1 from %2: the folder is searched anyway.</source>
        <translation>Entfernen Sie %1 aus %2: Der Ordner wird ohnehin durchsucht.</translation>
    </message>
    <message>
        <source>%1 asks for libc++, whose headers were not found.</source>
        <translation>%1 verlangt libc++, dessen Header nicht gefunden wurden.</translation>
    </message>
    <message>
        <source>Install libc++ (Debian: libc++-dev, of clang&apos;s version), or remove %1.</source>
        <translation>Installieren Sie libc++ (Debian: libc++-dev in der Version von clang), oder entfernen Sie %1.</translation>
    </message>
    <message>
        <source>With %1, clang does not find the standard library.</source>
        <translation>Mit %1 findet clang die Standardbibliothek nicht.</translation>
    </message>
    <message>
        <source>Correct or remove %1.</source>
        <translation>Korrigieren oder entfernen Sie %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a header of the standard library, which this compiler does not find.</source>
        <translation>&apos;%1&apos; ist ein Header der Standardbibliothek, die dieser Compiler nicht findet.</translation>
    </message>
    <message>
        <source>Install the C++ library of the newest GCC that is there (Debian: libstdc++-N-dev), or name another with --gcc-install-dir in &apos;flags&apos;.</source>
        <translation>Installieren Sie die C++-Bibliothek des neuesten vorhandenen GCC (Debian: libstdc++-N-dev), oder nennen Sie mit --gcc-install-dir in &apos;flags&apos; ein anderes.</translation>
    </message>
    <message>
        <source>Call it from a kernel. If it is yours, you can declare it __host__ __device__.</source>
        <translation>Rufen Sie sie aus einem Kernel auf. Ist sie Ihre, können Sie sie als __host__ __device__ deklarieren.</translation>
    </message>
    <message>
        <source>Device code uses &apos;%1&apos; of the C library, and this toolchain has none for %2.</source>
        <translation>Gerätecode verwendet &apos;%1&apos; aus der C-Bibliothek, und diese Toolchain hat keine für %2.</translation>
    </message>
    <message>
        <source>Keep the call in host code, or use a toolchain with a C library for the GPU: AMD&apos;s ROCm, or an LLVM that was built with its libc for GPUs.</source>
        <translation>Lassen Sie den Aufruf im Hostcode, oder verwenden Sie eine Toolchain mit einer C-Bibliothek für die GPU: ROCm von AMD oder ein LLVM, das mit seiner libc für GPUs gebaut wurde.</translation>
    </message>
    <message>
        <source>The compiler calls &apos;%1&apos; to multiply or divide complex numbers, and only &lt;complex.h&gt; and &lt;complex&gt; define it for the GPU.</source>
        <translation>Der Compiler ruft &apos;%1&apos; auf, um komplexe Zahlen zu multiplizieren oder zu dividieren, und nur &lt;complex.h&gt; und &lt;complex&gt; definieren es für die GPU.</translation>
    </message>
    <message>
        <source>Include one of them. -fcx-limited-range does without it, but ignores infinities and overflow.</source>
        <translation>Binden Sie einen davon ein. -fcx-limited-range kommt ohne aus, ignoriert aber Unendlich und Überlauf.</translation>
    </message>
    <message>
        <source>The compiler calls &apos;%1&apos; for an operation that %2 has no instruction for, on a type that is too wide or not aligned. No library has it for the GPU.</source>
        <translation>Der Compiler ruft &apos;%1&apos; für eine Operation auf, für die %2 keinen Befehl hat, auf einem zu breiten oder nicht ausgerichteten Typ. Keine Bibliothek hat es für die GPU.</translation>
    </message>
    <message>
        <source>Use types of at most 64 bits there, with their natural alignment.</source>
        <translation>Verwenden Sie dort Typen mit höchstens 64 Bit und ihrer natürlichen Ausrichtung.</translation>
    </message>
    <message>
        <source>A kernel launches another, which needs CUDA&apos;s device runtime in the device link.</source>
        <translation>Ein Kernel startet einen anderen, wofür der Gerätelink die Gerätelaufzeit von CUDA braucht.</translation>
    </message>
    <message>
        <source>Set toolchain = &quot;nvcc&quot; and rdc = true, or launch it from the host.</source>
        <translation>Setzen Sie toolchain = &quot;nvcc&quot; und rdc = true, oder starten Sie ihn vom Host.</translation>
    </message>
    <message>
        <source>OpenMP&apos;s runtime for the GPU has only a part of the host&apos;s, and lacks &apos;%1&apos;. A directive, a clause or a call in a target region needs it.</source>
        <translation>Die OpenMP-Laufzeit für die GPU hat nur einen Teil der des Hosts, und ihr fehlt &apos;%1&apos;. Eine Direktive, eine Klausel oder ein Aufruf in einer Target-Region braucht es.</translation>
    </message>
    <message>
        <source>Do without that inside the target region. A newer clang may have it.</source>
        <translation>Verzichten Sie in der Target-Region darauf. Ein neueres clang hat es vielleicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is part of the host&apos;s C++ library, which has no code for %2. Allocation, streams, exceptions and static variables in functions all need it.</source>
        <translation>&apos;%1&apos; gehört zur C++-Bibliothek des Hosts, die keinen Code für %2 hat. Speicheranforderung, Streams, Ausnahmen und statische Variablen in Funktionen brauchen sie alle.</translation>
    </message>
    <message>
        <source>Keep that in host code, and give the device plain pointers and values.</source>
        <translation>Lassen Sie das im Hostcode, und geben Sie dem Gerät einfache Zeiger und Werte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; should come from the device libraries or the offload runtime, and the ones in use lack it. That happens when they are from another release than the headers or the compiler.</source>
        <translation>&apos;%1&apos; sollte aus den Gerätebibliotheken oder der Offload-Laufzeit kommen, und den verwendeten fehlt es. Das geschieht, wenn sie aus einer anderen Version stammen als die Header oder der Compiler.</translation>
    </message>
    <message>
        <source>Each of these defines it, and only one may: %1.</source>
        <translation>Jedes davon definiert es, und nur eines darf das: %1.</translation>
    </message>
    <message>
        <source>It was at work on &apos;%1&apos;.</source>
        <translation>Es arbeitete gerade an &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>code that is compiled with -fopenmp needs OpenMP&apos;s headers and runtime</source>
        <translation>Code, der mit -fopenmp übersetzt wird, braucht die Header und die Laufzeit von OpenMP</translation>
    </message>
    <message>
        <source>kernels beyond &apos;%1&apos;: %2</source>
        <translation>Kernel jenseits von &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not checked: no kernel has machine code that records it</source>
        <translation>&apos;%1&apos; wurde nicht geprüft: Kein Kernel hat Maschinencode, der es verzeichnet</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not checked for %2, where it is not recorded</source>
        <translation>&apos;%1&apos; wurde für %2 nicht geprüft, wo es nicht verzeichnet ist</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a quantity with a whole number, such as registers=128; there are %2</source>
        <translation>&apos;%1&apos; ist keine Größe mit einer ganzen Zahl wie registers=128; es gibt %2</translation>
    </message>
    <message>
        <source>Only the code changed</source>
        <translation>Nur der Code geändert</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>compiled</source>
        <translation>übersetzt</translation>
    </message>
    <message>
        <source>in part</source>
        <translation>teilweise</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NEIN</translation>
    </message>
    <message>
        <source>other vendor</source>
        <translation>anderer Hersteller</translation>
    </message>
    <message>
        <source>not linked</source>
        <translation>nicht gelinkt</translation>
    </message>
    <message>
        <source>this JSON does not list the kernels of one binary</source>
        <translation>dieses JSON listet nicht die Kernel einer Binärdatei auf</translation>
    </message>
    <message>
        <source>Save the output of &apos;fatline inspect FILE --baseline&apos;.</source>
        <translation>Speichern Sie die Ausgabe von &apos;fatline inspect FILE --baseline&apos;.</translation>
    </message>
    <message>
        <source>Fatline does not know baselines of version %1</source>
        <translation>Fatline kennt keine Baselines der Version %1</translation>
    </message>
    <message>
        <source>it was saved from a file that could not be read in full: %1</source>
        <translation>es wurde aus einer Datei gespeichert, die nicht ganz gelesen werden konnte: %1</translation>
    </message>
    <message>
        <source>Other functions and data</source>
        <translation>Andere Funktionen und Daten</translation>
    </message>
    <message>
        <source>Headers and padding</source>
        <translation>Header und Füllbytes</translation>
    </message>
    <message>
        <source>Other functions and padding</source>
        <translation>Andere Funktionen und Füllbytes</translation>
    </message>
    <message>
        <source>Build without -g. strip does not reach into device images.</source>
        <translation>Bauen Sie ohne -g. strip erreicht Geräte-Images nicht.</translation>
    </message>
    <message>
        <source>Compression (an estimate)</source>
        <translation>Kompression (geschätzt)</translation>
    </message>
    <message>
        <source>Build with --offload-compress, or nvcc&apos;s -Xfatbin -compress-all.</source>
        <translation>Bauen Sie mit --offload-compress oder bei nvcc mit -Xfatbin -compress-all.</translation>
    </message>
    <message>
        <source>Duplicated kernels</source>
        <translation>Doppelte Kernel</translation>
    </message>
    <message>
        <source>Instantiate each template in one source, or link with rdc.</source>
        <translation>Instanziieren Sie jedes Template in einer Quelle, oder linken Sie mit rdc.</translation>
    </message>
    <message>
        <source>The largest arch, %1</source>
        <translation>Die größte Architektur, %1</translation>
    </message>
    <message>
        <source>Leave out the archs that you do not need; &apos;fatline prune&apos; gives the figure.</source>
        <translation>Lassen Sie Architekturen weg, die Sie nicht brauchen; &apos;fatline prune&apos; nennt die Zahl.</translation>
    </message>
    <message>
        <source>its index has %1; the limit is %2</source>
        <translation>ihr Index hat %1; die Grenze ist %2</translation>
    </message>
    <message>
        <source>Fatline does not know .kpack files of version %1 with compression &apos;%2&apos;</source>
        <translation>Fatline kennt keine .kpack-Dateien der Version %1 mit der Kompression &apos;%2&apos;</translation>
    </message>
    <message>
        <source>its index is cut short or damaged</source>
        <translation>ihr Index ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>Inspect the .kpack files, or the folder that holds both.</source>
        <translation>Untersuchen Sie die .kpack-Dateien oder den Ordner, der beides enthält.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no such member</source>
        <translation>&apos;%1&apos; hat keinen solchen Eintrag</translation>
    </message>
    <message>
        <source>links that lead out of the folder were not followed: %1</source>
        <translation>Links, die aus dem Ordner hinausführen, wurden nicht verfolgt: %1</translation>
    </message>
    <message>
        <source>the package has more than %1 members</source>
        <translation>das Paket hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>the package would expand to more than %1, the limit for its size</source>
        <translation>das Paket würde entpackt mehr als %1 belegen, die Grenze für seine Größe</translation>
    </message>
    <message>
        <source>the object refers to its section %1 in a way that Fatline cannot keep true</source>
        <translation>das Objekt verweist auf seinen Abschnitt %1 in einer Weise, die Fatline nicht erhalten kann</translation>
    </message>
    <message>
        <source>Fatline cannot rewrite the object&apos;s section %1</source>
        <translation>Fatline kann den Abschnitt %1 des Objekts nicht umschreiben</translation>
    </message>
    <message>
        <source>the object&apos;s sections overlap</source>
        <translation>die Abschnitte des Objekts überlappen sich</translation>
    </message>
    <message>
        <source>it is not a 64-bit ELF object</source>
        <translation>es ist kein 64-Bit-ELF-Objekt</translation>
    </message>
    <message>
        <source>only 64-bit ELF objects, ordinary archives of them, bundles and fatbins can be pruned</source>
        <translation>nur 64-Bit-ELF-Objekte, gewöhnliche Archive davon, Bundles und Fatbins lassen sich ausdünnen</translation>
    </message>
    <message>
        <source>Compile device code in parts</source>
        <translation>Gerätecode in Teilen übersetzen</translation>
    </message>
    <message>
        <source>Compiles AMD device code in parts, so that an edit repeats less; inlining can then differ.</source>
        <translation>Übersetzt AMD-Gerätecode in Teilen, damit eine Änderung weniger wiederholt; das Inlining kann dann abweichen.</translation>
    </message>
    <message>
        <source>It needs the form %1 of that GPU.</source>
        <translation>Es braucht die Form %1 dieser GPU.</translation>
    </message>
    <message>
        <source>Code for %1 does not run on GPUs of a later generation.</source>
        <translation>Code für %1 läuft nicht auf GPUs einer späteren Generation.</translation>
    </message>
    <message>
        <source>It compiles as %1.</source>
        <translation>Es lässt sich als %1 übersetzen.</translation>
    </message>
    <message>
        <source>That is another version of the language.</source>
        <translation>Das ist eine andere Version der Sprache.</translation>
    </message>
    <message>
        <source>It passes with relocatable device code.</source>
        <translation>Es gelingt mit verschiebbarem Gerätecode.</translation>
    </message>
    <message>
        <source>That adds a device link, and calls between files can cost speed.</source>
        <translation>Das fügt einen Gerätelink hinzu, und Aufrufe zwischen Dateien können Tempo kosten.</translation>
    </message>
    <message>
        <source>It passes with device code at -O%1.</source>
        <translation>Es gelingt mit Gerätecode auf -O%1.</translation>
    </message>
    <message>
        <source>Device code is then optimised differently.</source>
        <translation>Gerätecode wird dann anders optimiert.</translation>
    </message>
    <message>
        <source>It passes with %1.</source>
        <translation>Es gelingt mit %1.</translation>
    </message>
    <message>
        <source>That is another release, whose kernels can differ.</source>
        <translation>Das ist eine andere Version, deren Kernel abweichen können.</translation>
    </message>
    <message>
        <source>That is another compiler, whose kernels can differ.</source>
        <translation>Das ist ein anderer Compiler, dessen Kernel abweichen können.</translation>
    </message>
    <message>
        <source>It depends on the GPU: it passes for %1.</source>
        <translation>Es hängt von der GPU ab: Für %1 gelingt es.</translation>
    </message>
    <message>
        <source>Set %1 = %2 in %3.</source>
        <translation>Setzen Sie %1 = %2 in %3.</translation>
    </message>
    <message>
        <source>It passes with &quot;%1&quot;.</source>
        <translation>Es gelingt mit &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>That changes the device code of the whole target.</source>
        <translation>Das ändert den Gerätecode des ganzen Ziels.</translation>
    </message>
    <message>
        <source>for a bug report, &apos;%1&apos; has the input and the command, but it does not crash there</source>
        <translation>für einen Fehlerbericht enthält &apos;%1&apos; die Eingabe und den Befehl, der dort aber nicht abstürzt</translation>
    </message>
    <message>
        <source>for a bug report, &apos;%1&apos; has the input and the command, which fails there too; it holds your source code</source>
        <translation>für einen Fehlerbericht enthält &apos;%1&apos; die Eingabe und den Befehl, der auch dort scheitert; darin steht Ihr Quelltext</translation>
    </message>
    <message>
        <source>Remove %1 from &apos;%2&apos;.</source>
        <translation>Entfernen Sie %1 aus &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>It fails only with %1.</source>
        <translation>Es scheitert nur mit %1.</translation>
    </message>
    <message>
        <source>What that asks for is then no longer done.</source>
        <translation>Was das verlangt, geschieht dann nicht mehr.</translation>
    </message>
    <message>
        <source>Move %1 from &apos;%2&apos; to &apos;host_flags&apos;.</source>
        <translation>Verschieben Sie %1 von &apos;%2&apos; nach &apos;host_flags&apos;.</translation>
    </message>
    <message>
        <source>It fails only if device code gets %1.</source>
        <translation>Es scheitert nur, wenn Gerätecode %1 erhält.</translation>
    </message>
    <message>
        <source>Device code then goes without it.</source>
        <translation>Gerätecode kommt dann ohne aus.</translation>
    </message>
    <message>
        <source>this was tried, and is not enough: %1</source>
        <translation>dies wurde versucht und genügt nicht: %1</translation>
    </message>
    <message>
        <source>if the build generates that file, it is only missing because the build stopped</source>
        <translation>wenn der Build diese Datei erzeugt, fehlt sie nur, weil der Build abbrach</translation>
    </message>
    <message>
        <source>the file has %1; the limit is %2</source>
        <translation>die Datei hat %1; die Grenze ist %2</translation>
    </message>
    <message>
        <source>no image is for the archs asked for</source>
        <translation>kein Image ist für die verlangten Architekturen</translation>
    </message>
    <message>
        <source>the instructions of some kernels were not saved, so they were not compared</source>
        <translation>die Befehle mancher Kernel wurden nicht gespeichert und daher nicht verglichen</translation>
    </message>
    <message>
        <source>Its parameters changed</source>
        <translation>Seine Parameter haben sich geändert</translation>
    </message>
    <message>
        <source>Device code: failed</source>
        <translation>Gerätecode: nicht bestanden</translation>
    </message>
    <message>
        <source>Device code: passed</source>
        <translation>Gerätecode: bestanden</translation>
    </message>
    <message>
        <source>| Change | Arch | Kernel | Details |</source>
        <translation>| Änderung | Architektur | Kernel | Einzelheiten |</translation>
    </message>
    <message>
        <source>and %1 more, which --json lists</source>
        <translation>und %1 weitere, die --json auflistet</translation>
    </message>
    <message>
        <source>%1 changed during the search, and was left as it is</source>
        <translation>%1 hat sich während der Suche geändert und blieb, wie es ist</translation>
    </message>
    <message>
        <source>Runs on: %1</source>
        <translation>Läuft auf: %1</translation>
    </message>
    <message>
        <source>Runs, once it has been compiled at start-up, on: %1</source>
        <translation>Läuft nach dem Übersetzen beim Start auf: %1</translation>
    </message>
    <message>
        <source>Runs in part on: %1</source>
        <translation>Läuft teilweise auf: %1</translation>
    </message>
    <message>
        <source>a linked file cannot be pruned, because its code has the addresses of what would move</source>
        <translation>eine gelinkte Datei lässt sich nicht ausdünnen, weil ihr Code die Adressen dessen enthält, was sich verschieben würde</translation>
    </message>
    <message>
        <source>Built for these GPUs alone, it would have about %1 in place of %2.</source>
        <translation>Nur für diese GPUs gebaut, hätte sie etwa %1 statt %2.</translation>
    </message>
    <message>
        <source>Build it with archs = [&quot;%1&quot;], or prune its objects and link them again.</source>
        <translation>Bauen Sie sie mit archs = [&quot;%1&quot;], oder dünnen Sie ihre Objekte aus und linken Sie sie neu.</translation>
    </message>
    <message>
        <source>the output is the input itself; name another file</source>
        <translation>die Ausgabe ist die Eingabe selbst; nennen Sie eine andere Datei</translation>
    </message>
    <message>
        <source>the file has nothing for %1</source>
        <translation>die Datei hat nichts für %1</translation>
    </message>
    <message>
        <source>the copy would not hold all that these GPUs need, so it was not written</source>
        <translation>die Kopie enthielte nicht alles, was diese GPUs brauchen, und wurde daher nicht geschrieben</translation>
    </message>
    <message>
        <source>Wrote &apos;%1&apos;: %2 in place of %3, with %4.</source>
        <translation>&apos;%1&apos; geschrieben: %2 statt %3, mit %4.</translation>
    </message>
    <message>
        <source>containers that had nothing for these GPUs, and are now empty: %1</source>
        <translation>Container, die nichts für diese GPUs hatten und jetzt leer sind: %1</translation>
    </message>
    <message>
        <source>%1 (%2 files)</source>
        <translation>%1 (%2 Dateien)</translation>
    </message>
    <message>
        <source>Runs on %1, once these have been compiled at start-up: %2</source>
        <translation>Läuft auf %1, sobald diese beim Start übersetzt wurden: %2</translation>
    </message>
    <message>
        <source>Runs on %1. These have only some of their kernels for it, which is usual where a library chooses kernels by GPU: %2</source>
        <translation>Läuft auf %1. Diese haben nur einen Teil ihrer Kernel dafür, was üblich ist, wenn eine Bibliothek Kernel nach GPU wählt: %2</translation>
    </message>
    <message>
        <source>Does not run on %1. These have no code for it: %2</source>
        <translation>Läuft nicht auf %1. Diese haben keinen Code dafür: %2</translation>
    </message>
    <message>
        <source>There is no GPU that all of it runs on.</source>
        <translation>Es gibt keine GPU, auf der alles davon läuft.</translation>
    </message>
    <message>
        <source>none of the %1 binaries has device images</source>
        <translation>keine der %1 Binärdateien hat Geräte-Images</translation>
    </message>
    <message>
        <source>it has the line &apos;%1&apos;</source>
        <translation>er die Zeile &apos;%1&apos; enthält</translation>
    </message>
    <message>
        <source>it has debug information</source>
        <translation>er Debug-Informationen hat</translation>
    </message>
    <message>
        <source>its printf needs one table of formats</source>
        <translation>sein printf eine einzige Formattabelle braucht</translation>
    </message>
    <message>
        <source>&apos;%1&apos; calls itself</source>
        <translation>&apos;%1&apos; sich selbst aufruft</translation>
    </message>
    <message>
        <source>&apos;%1&apos; calls a function through a pointer</source>
        <translation>&apos;%1&apos; eine Funktion über einen Zeiger aufruft</translation>
    </message>
    <message>
        <source>it has &apos;%1&apos;</source>
        <translation>er &apos;%1&apos; enthält</translation>
    </message>
    <message>
        <source>it needs the address of &apos;%1&apos;</source>
        <translation>er die Adresse von &apos;%1&apos; braucht</translation>
    </message>
    <message>
        <source>only the parts of the device code that change are compiled again</source>
        <translation>nur die Teile des Gerätecodes, die sich ändern, werden neu übersetzt</translation>
    </message>
    <message>
        <source>its device link has the argument &apos;%1&apos;</source>
        <translation>sein Gerätelink das Argument &apos;%1&apos; hat</translation>
    </message>
    <message>
        <source>there is no clang beside &apos;%1&apos;</source>
        <translation>neben &apos;%1&apos; kein clang liegt</translation>
    </message>
    <message>
        <source>clang&apos;s linker wrapper runs its device link</source>
        <translation>der Linker-Wrapper von clang seinen Gerätelink ausführt</translation>
    </message>
    <message>
        <source>it is compiled with debug information, remarks or instrumentation</source>
        <translation>er mit Debug-Informationen, Remarks oder Instrumentierung übersetzt wird</translation>
    </message>
    <message>
        <source>device code is compiled whole, because %1</source>
        <translation>Gerätecode wird als Ganzes übersetzt, weil %1</translation>
    </message>
    <message>
        <source>a figure of &apos;%1&apos; is not a whole number</source>
        <translation>eine Zahl von &apos;%1&apos; ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>completion and errors as you type need clangd, which was not found</source>
        <translation>Vervollständigung und Fehler beim Tippen brauchen clangd, das nicht gefunden wurde</translation>
    </message>
    <message>
        <source>Install it with &apos;apt install %1&apos;, or as clang-tools from conda-forge, and put it on PATH.</source>
        <translation>Installieren Sie es mit &apos;apt install %1&apos; oder als clang-tools von conda-forge, und nehmen Sie es in PATH auf.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the address of a folder on a computer</source>
        <translation>&apos;%1&apos; ist nicht die Adresse eines Ordners auf einem Computer</translation>
    </message>
    <message>
        <source>Write it as ssh://[USER@]HOST[:PORT]/PATH. A path in the home folder begins with /~/.</source>
        <translation>Schreiben Sie sie als ssh://[USER@]HOST[:PORT]/PATH. Ein Pfad im Home-Ordner beginnt mit /~/.</translation>
    </message>
    <message>
        <source>cannot prepare for ssh&apos;s questions in &apos;%1&apos;: %2</source>
        <translation>die Fragen von ssh lassen sich in &apos;%1&apos; nicht vorbereiten: %2</translation>
    </message>
    <message>
        <source>the work there ended without a result</source>
        <translation>die Arbeit dort endete ohne Ergebnis</translation>
    </message>
    <message>
        <source>%1 sent something that is not a reply of Fatline&apos;s</source>
        <translation>%1 hat etwas gesendet, das keine Antwort von Fatline ist</translation>
    </message>
    <message>
        <source>the connection to %1 was closed</source>
        <translation>die Verbindung zu %1 wurde geschlossen</translation>
    </message>
    <message>
        <source>the reply is larger than %1</source>
        <translation>die Antwort ist größer als %1</translation>
    </message>
    <message>
        <source>the request cannot be read</source>
        <translation>die Anfrage ist nicht lesbar</translation>
    </message>
    <message>
        <source>The set-up line &apos;%1&apos; failed.</source>
        <translation>Die Vorbereitungszeile &apos;%1&apos; ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>the login scripts of %1 print without end</source>
        <translation>die Anmeldeskripte von %1 geben ohne Ende Text aus</translation>
    </message>
    <message>
        <source>%1 has no fatline</source>
        <translation>auf %1 gibt es kein fatline</translation>
    </message>
    <message>
        <source>%1 has fatline %2, which does not fit this one, %3</source>
        <translation>%1 hat fatline %2, das nicht zu diesem passt, %3</translation>
    </message>
    <message>
        <source>It runs %1, for which there is no copy here. Install the same release there, and name its folder in a set-up line that changes PATH.</source>
        <translation>Dort läuft %1, wofür es hier keine Kopie gibt. Installieren Sie dort dieselbe Version, und nennen Sie ihren Ordner in einer Vorbereitungszeile, die PATH ändert.</translation>
    </message>
    <message>
        <source>This one (%1) can be copied to ~/.local/share/fatline/remote there.</source>
        <translation>Dieses (%1) kann dort nach ~/.local/share/fatline/remote kopiert werden.</translation>
    </message>
    <message>
        <source>Agree to that, on the command line with --install, or install the same release there.</source>
        <translation>Stimmen Sie dem zu, auf der Befehlszeile mit --install, oder installieren Sie dort dieselbe Version.</translation>
    </message>
    <message>
        <source>the connection to %1 was lost</source>
        <translation>die Verbindung zu %1 ist abgebrochen</translation>
    </message>
    <message>
        <source>the copy of fatline does not run on %1</source>
        <translation>die Kopie von fatline läuft auf %1 nicht</translation>
    </message>
    <message>
        <source>cannot connect to %1</source>
        <translation>keine Verbindung zu %1 möglich</translation>
    </message>
    <message>
        <source>There is no fitting fatline here. Any other command offers to copy it.</source>
        <translation>Hier gibt es kein passendes fatline. Jeder andere Befehl bietet an, es zu kopieren.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has changed since it was opened</source>
        <translation>&apos;%1&apos; hat sich seit dem Öffnen geändert</translation>
    </message>
    <message>
        <source>--verify needs a whole target</source>
        <translation>--verify braucht ein ganzes Ziel</translation>
    </message>
    <message>
        <source>%1 is larger than 4 MiB, which is too large for this editor.</source>
        <translation>%1 ist größer als 4 MiB und damit zu groß für diesen Editor.</translation>
    </message>
    <message>
        <source>%1 is not a UTF-8 text file.</source>
        <translation>%1 ist keine UTF-8-Textdatei.</translation>
    </message>
    <message>
        <source>cannot change &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; lässt sich nicht ändern: %2</translation>
    </message>
    <message>
        <source>clangd starts once the project has jobs</source>
        <translation>clangd startet, sobald das Projekt Jobs hat</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no record yet. A build leaves one.</source>
        <translation>Es gibt noch keine Aufzeichnung. Ein Build hinterlässt eine.</translation>
    </message>
    <message>
        <source>on Windows, Fatline cannot see which files a tool reads</source>
        <translation>unter Windows kann Fatline nicht sehen, welche Dateien ein Werkzeug liest</translation>
    </message>
    <message>
        <source>the plain driver gives the same; objects compared: %1, outputs: %2</source>
        <translation>der bloße Treiber liefert dasselbe; verglichene Objekte: %1, Ausgaben: %2</translation>
    </message>
    <message>
        <source>the steps of nvcc on Windows</source>
        <translation>die Schritte von nvcc unter Windows</translation>
    </message>
    <message>
        <source>Start Fatline from Visual Studio&apos;s x64 command prompt, so that nvcc finds cl.exe.</source>
        <translation>Starten Sie Fatline aus der x64-Eingabeaufforderung von Visual Studio, damit nvcc cl.exe findet.</translation>
    </message>
    <message>
        <source>%1 + stack</source>
        <translation>%1 + Stack</translation>
    </message>
    <message>
        <source>the linkers of Windows cannot merge objects into one</source>
        <translation>die Linker von Windows können Objekte nicht zu einem zusammenfügen</translation>
    </message>
    <message>
        <source>Use type = &quot;static&quot; without device_link, or type = &quot;shared&quot;.</source>
        <translation>Verwenden Sie type = &quot;static&quot; ohne device_link oder type = &quot;shared&quot;.</translation>
    </message>
    <message>
        <source>This is a fault of clang. With rdc it renames a static device variable when host code first uses it, and the kernels above that place in %1 keep the old name.</source>
        <translation>Das ist ein Fehler von clang. Mit rdc benennt es eine statische Gerätevariable um, sobald Host-Code sie zum ersten Mal verwendet, und die Kernel oberhalb dieser Stelle in %1 behalten den alten Namen.</translation>
    </message>
    <message>
        <source>Move a host function that uses &apos;%1&apos; above those kernels, or remove &apos;static&apos; and give it a name that no other file has.</source>
        <translation>Setzen Sie eine Host-Funktion, die &apos;%1&apos; verwendet, vor diese Kernel, oder entfernen Sie &apos;static&apos; und wählen Sie einen Namen, den keine andere Datei hat.</translation>
    </message>
    <message>
        <source>live registers are not shown: %1</source>
        <translation>lebende Register werden nicht angezeigt: %1</translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ArchCard</name>
    <message>
        <source>Remove this GPU</source>
        <translation>Diese GPU entfernen</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Egal</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ArchsField</name>
    <message>
        <source>Add GPU…</source>
        <translation>GPU hinzufügen…</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ArgumentsModel</name>
    <message>
        <source>show %1 routine options</source>
        <translation>%1 Routineoptionen zeigen</translation>
    </message>
    <message>
        <source>fold %1 routine options</source>
        <translation>%1 Routineoptionen einklappen</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Banner</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>fatline::gui::BaselinePage</name>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Vergleichsstand</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>schlechter</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>The figures of the baseline, and now</source>
        <translation>Die Zahlen des Vergleichsstands und jetzt</translation>
    </message>
    <message>
        <source>Changed instructions</source>
        <translation>Geänderte Befehle</translation>
    </message>
    <message>
        <source>Pin this code</source>
        <translation>Code festhalten</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>%1 added, %2 removed</source>
        <translation>%1 hinzu, %2 entfernt</translation>
    </message>
    <message>
        <source>The baseline does not have this kernel.</source>
        <translation>Der Vergleichsstand hat diesen Kernel nicht.</translation>
    </message>
    <message>
        <source>Pin the code, then change the source or a setting.</source>
        <translation>Halten Sie den Code fest, und ändern Sie dann die Quelle oder eine Einstellung.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::BuildBar</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>All targets</source>
        <translation>Alle Ziele</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>Kein Profil</translation>
    </message>
    <message>
        <source>Profile: %1</source>
        <translation>Profil: %1</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>Toolchains</translation>
    </message>
    <message>
        <source>Why this compiler: %1</source>
        <translation>Warum dieser Compiler: %1</translation>
    </message>
    <message>
        <source>How the last build ended</source>
        <translation>Wie der letzte Build endete</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>The build failed · errors: %1</source>
        <translation>Build fehlgeschlagen · Fehler: %1</translation>
    </message>
    <message>
        <source>warnings: %1</source>
        <translation>Warnungen: %1</translation>
    </message>
    <message>
        <source>Built in %1</source>
        <translation>Gebaut in %1</translation>
    </message>
    <message>
        <source>The last build passed</source>
        <translation>Der letzte Build gelang</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Wird gebaut…</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Builder</name>
    <message>
        <source>Building…</source>
        <translation>Build läuft…</translation>
    </message>
    <message>
        <source>Waiting for another build of this project…</source>
        <translation>Warten auf einen anderen Build dieses Projekts…</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>%1 läuft…</translation>
    </message>
    <message>
        <source>The program was stopped</source>
        <translation>Das Programm wurde angehalten</translation>
    </message>
    <message>
        <source>The program ended with exit status %1</source>
        <translation>Das Programm endete mit dem Exit-Status %1</translation>
    </message>
    <message>
        <source>Files removed: %1</source>
        <translation>Entfernte Dateien: %1</translation>
    </message>
    <message>
        <source>Configuring…</source>
        <translation>Konfiguriere…</translation>
    </message>
    <message>
        <source>CMake could not configure the project</source>
        <translation>CMake konnte das Projekt nicht konfigurieren</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Konfiguriert</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Teste…</translation>
    </message>
    <message>
        <source>Tests: %1 passed, %2 failed, %3 skipped</source>
        <translation>Tests: %1 bestanden, %2 fehlgeschlagen, %3 übersprungen</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>Installiere…</translation>
    </message>
    <message>
        <source>Files installed: %1</source>
        <translation>Installierte Dateien: %1</translation>
    </message>
    <message>
        <source>The installation failed</source>
        <translation>Die Installation ist fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CMakePage</name>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>Build folder</source>
        <translation>Build-Ordner</translation>
    </message>
    <message>
        <source>The settings as CMake code</source>
        <translation>Die Einstellungen als CMake-Code</translation>
    </message>
    <message>
        <source>The settings add nothing to what CMake does.</source>
        <translation>Die Einstellungen fügen dem, was CMake tut, nichts hinzu.</translation>
    </message>
    <message>
        <source>Filter variables</source>
        <translation>Variablen filtern</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>The variable, as NAME=VALUE:</source>
        <translation>Die Variable, als NAME=VALUE:</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CMakeVariables</name>
    <message>
        <source>Cache variables</source>
        <translation>Cache-Variablen</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>The variables appear when CMake has run.</source>
        <translation>Die Variablen erscheinen, wenn CMake gelaufen ist.</translation>
    </message>
    <message>
        <source>Set by %1</source>
        <translation>Gesetzt durch %1</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CacheDialog</name>
    <message>
        <source>Result Cache</source>
        <translation>Ergebnis-Cache</translation>
    </message>
    <message>
        <source>All your projects share the results of jobs that have run before.</source>
        <translation>Alle Ihre Projekte teilen die Ergebnisse bereits ausgeführter Jobs.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Jobs: %1 · %2 of at most %3</source>
        <translation>Jobs: %1 · %2 von höchstens %3</translation>
    </message>
    <message>
        <source>Damaged files found and removed: %1</source>
        <translation>Gefundene und entfernte beschädigte Dateien: %1</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ChangesPage</name>
    <message>
        <source>Compare with…</source>
        <translation>Vergleichen mit…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Compare this file with another to see what was lost, added or changed.</source>
        <translation>Vergleichen Sie diese Datei mit einer anderen, um zu sehen, was verloren ging, hinzukam oder sich änderte.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Since the build at %1</source>
        <translation>Seit dem Build um %1</translation>
    </message>
    <message>
        <source>After the next build, this shows what that build changed.</source>
        <translation>Nach dem nächsten Build steht hier, was er geändert hat.</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>Verglichen mit %1</translation>
    </message>
    <message>
        <source>Cannot compare %1: %2</source>
        <translation>%1 kann nicht verglichen werden: %2</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arch</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CodeAssistant</name>
    <message>
        <source>Whose view of the code</source>
        <translation>Wessen Sicht auf den Code</translation>
    </message>
    <message>
        <source>Code that this side does not compile is dimmed.</source>
        <translation>Code, den diese Seite nicht kompiliert, ist abgeblendet.</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
    <message>
        <source>As %1 sees it</source>
        <translation>Wie %1 es sieht</translation>
    </message>
    <message>
        <source>As the host sees it</source>
        <translation>Wie der Host es sieht</translation>
    </message>
    <message>
        <source>clangd knows no definition of this.</source>
        <translation>clangd kennt keine Definition davon.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CodePane</name>
    <message>
        <source>The kernel&apos;s code</source>
        <translation>Der Code des Kernels</translation>
    </message>
    <message>
        <source>Close the code</source>
        <translation>Code schließen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Beside its source</source>
        <translation>Neben der Quelle</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CodeTable</name>
    <message>
        <source>spill</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>Reload</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CommandsPage</name>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Jobs in the next build: %1</source>
        <translation>Jobs im nächsten Build: %1</translation>
    </message>
    <message>
        <source>What the commands are compared with</source>
        <translation>Womit die Befehle verglichen werden</translation>
    </message>
    <message>
        <source>since the last edit</source>
        <translation>seit der letzten Änderung</translation>
    </message>
    <message>
        <source>since the last build</source>
        <translation>seit dem letzten Build</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ConnectDialog</name>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Set-up lines</source>
        <translation>Vorbereitungszeilen</translation>
    </message>
    <message>
        <source>Open on Another Computer</source>
        <translation>Auf einem anderen Computer öffnen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Fatline connects with your own ssh, so a name from its configuration will do. Without a path, you then browse for the project.</source>
        <translation>Fatline verbindet sich mit Ihrem eigenen ssh, daher genügt ein Name aus dessen Konfiguration. Ohne Pfad suchen Sie das Projekt danach aus.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ConnectionBanner</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Connect Now</source>
        <translation>Jetzt verbinden</translation>
    </message>
    <message>
        <source>Copy It There</source>
        <translation>Dorthin kopieren</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird aufgebaut…</translation>
    </message>
    <message>
        <source>There is no connection to %1</source>
        <translation>Es besteht keine Verbindung zu %1</translation>
    </message>
    <message>
        <source>Connecting to %1 again…</source>
        <translation>Verbindung zu %1 wird neu aufgebaut…</translation>
    </message>
    <message>
        <source>A build goes on there, and what you type is kept here.</source>
        <translation>Ein Build läuft dort weiter, und was Sie tippen, bleibt hier erhalten.</translation>
    </message>
    <message>
        <source>ssh asks, on the way to %1:</source>
        <translation>ssh fragt auf dem Weg zu %1:</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Docks</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Run and build</source>
        <translation>Start und Build</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>Build-Protokoll</translation>
    </message>
    <message>
        <source>What the tools print during a build appears here.</source>
        <translation>Was die Werkzeuge während eines Builds ausgeben, erscheint hier.</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>Programmausgabe</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Shown &amp;Panels</source>
        <translation>Angezeigte &amp;Bereiche</translation>
    </message>
    <message>
        <source>Let Panels &amp;Move</source>
        <translation>Bereiche &amp;verschiebbar machen</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>&amp;Hide the Panels</source>
        <translation>Bereiche aus&amp;blenden</translation>
    </message>
    <message>
        <source>What the program prints appears here.</source>
        <translation>Hier erscheint, was das Programm ausgibt.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::EditorPage</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Ersetzt: %1</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>Zeile:</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Editors</name>
    <message>
        <source>Files beside the pages</source>
        <translation>Dateien neben den Seiten</translation>
    </message>
    <message>
        <source>%1 is not on this computer.</source>
        <translation>%1 ist nicht auf diesem Computer.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Exporter</name>
    <message>
        <source>Exporting…</source>
        <translation>Exportiere…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Build records (*.fatrec)</source>
        <translation>Build-Aufzeichnungen (*.fatrec)</translation>
    </message>
</context>
<context>
    <name>fatline::gui::FilesPanel</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Filter by name or target</source>
        <translation>Nach Name oder Ziel filtern</translation>
    </message>
    <message>
        <source>More files: %1. The filter finds them.</source>
        <translation>Weitere Dateien: %1. Der Filter findet sie.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Copy the Path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>New File…</source>
        <translation>Neue Datei…</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>Neuer Ordner…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Delete %1? This cannot be undone.</source>
        <translation>%1 löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
</context>
<context>
    <name>fatline::gui::GpuPicker</name>
    <message>
        <source>Search: MI250, H100, gfx1100…</source>
        <translation>Suchen: MI250, H100, gfx1100…</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Add a GPU</source>
        <translation>GPU hinzufügen</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Produkte</translation>
    </message>
    <message>
        <source>No GPU has that name.</source>
        <translation>Keine GPU heißt so.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>The GPUs of this computer</source>
        <translation>Die GPUs dieses Computers</translation>
    </message>
    <message>
        <source>OpenMP on the CPU; needs no GPU</source>
        <translation>OpenMP auf der CPU; braucht keine GPU</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>Wie eingegeben</translation>
    </message>
    <message>
        <source>This computer has no GPU.</source>
        <translation>Dieser Computer hat keine GPU.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::GraphPage</name>
    <message>
        <source>Job graph</source>
        <translation>Jobgraph</translation>
    </message>
    <message>
        <source>SVG images (*.svg)</source>
        <translation>SVG-Bilder (*.svg)</translation>
    </message>
    <message>
        <source>Expand all sources</source>
        <translation>Alle Quelldateien ausklappen</translation>
    </message>
    <message>
        <source>Collapse all sources</source>
        <translation>Alle Quelldateien einklappen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Export as SVG</source>
        <translation>Als SVG exportieren</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ImageListPage</name>
    <message>
        <source>%1, link input</source>
        <translation>%1, Link-Eingabe</translation>
    </message>
    <message>
        <source>Device images</source>
        <translation>Device-Images</translation>
    </message>
    <message>
        <source>Kernels of the selected image</source>
        <translation>Kernel des gewählten Images</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arch</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>This image has no kernels.</source>
        <translation>Dieses Image hat keine Kernel.</translation>
    </message>
    <message>
        <source>Fatline cannot read the kernels of this image.</source>
        <translation>Fatline kann die Kernel dieses Images nicht lesen.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ImagesView</name>
    <message>
        <source>No kernels were found in the images.</source>
        <translation>In den Images wurden keine Kernel gefunden.</translation>
    </message>
    <message>
        <source>Reading kernels…</source>
        <translation>Kernel werden gelesen…</translation>
    </message>
    <message>
        <source>This file has no device images in the usual sections. Scan searches the others.</source>
        <translation>Diese Datei hat in den üblichen Sektionen keine Device-Images. „Durchsuchen“ prüft die übrigen.</translation>
    </message>
    <message>
        <source>No device image could be read from this file.</source>
        <translation>Aus dieser Datei ließ sich kein Device-Image lesen.</translation>
    </message>
    <message>
        <source>Views of the file</source>
        <translation>Ansichten der Datei</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Durchsuchen</translation>
    </message>
    <message>
        <source>Also search the file&apos;s other sections for images</source>
        <translation>Auch die übrigen Sektionen der Datei nach Images durchsuchen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft auf</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Changes (%1)</source>
        <translation>Änderungen (%1)</translation>
    </message>
    <message>
        <source>Compare with an older binary</source>
        <translation>Mit einer älteren Binärdatei vergleichen</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extrahieren</translation>
    </message>
    <message>
        <source>Write images into a folder</source>
        <translation>Images in einen Ordner schreiben</translation>
    </message>
    <message>
        <source>The Selected Image…</source>
        <translation>Das gewählte Image…</translation>
    </message>
    <message>
        <source>All Images…</source>
        <translation>Alle Images…</translation>
    </message>
    <message>
        <source>Extract into a folder</source>
        <translation>In einen Ordner extrahieren</translation>
    </message>
    <message>
        <source>Build a target, or open any binary, to see its device images.</source>
        <translation>Bauen Sie ein Ziel, oder öffnen Sie eine Binärdatei, um ihre Device-Images zu sehen.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Images: %1</source>
        <translation>Images: %1</translation>
    </message>
    <message>
        <source>Kernels: %1</source>
        <translation>Kernel: %1</translation>
    </message>
    <message>
        <source>Extracting…</source>
        <translation>Wird extrahiert…</translation>
    </message>
    <message>
        <source>Images written into %1: %2</source>
        <translation>In %1 geschriebene Images: %2</translation>
    </message>
    <message>
        <source>A Baseline to Commit…</source>
        <translation>Eine Baseline zum Einchecken…</translation>
    </message>
    <message>
        <source>Choose a binary above.</source>
        <translation>Wählen Sie oben eine Binärdatei.</translation>
    </message>
    <message>
        <source>The baseline is in %1.</source>
        <translation>Die Baseline liegt in %1.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ImportDialog</name>
    <message>
        <source>Existing build</source>
        <translation>Vorhandener Build</translation>
    </message>
    <message>
        <source>Project&apos;s folder</source>
        <translation>Projektordner</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Import a Build</source>
        <translation>Build importieren</translation>
    </message>
    <message>
        <source>A CMake build folder, or a compile_commands.json</source>
        <translation>Ein CMake-Build-Ordner oder eine compile_commands.json</translation>
    </message>
    <message>
        <source>Those of the build</source>
        <translation>Die des Builds</translation>
    </message>
    <message>
        <source>Run CMake</source>
        <translation>CMake ausführen</translation>
    </message>
    <message>
        <source>Tool&apos;s text</source>
        <translation>Originaltext</translation>
    </message>
    <message>
        <source>What the tool printed</source>
        <translation>Was das Werkzeug ausgab</translation>
    </message>
    <message>
        <source>Show Its Last Build</source>
        <translation>Letzten Build anzeigen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Add GPU…</source>
        <translation>GPU hinzufügen…</translation>
    </message>
    <message>
        <source>CMake has not described this build&apos;s targets and links yet</source>
        <translation>CMake hat die Ziele und Link-Schritte dieses Builds noch nicht beschrieben</translation>
    </message>
    <message>
        <source>Fatline can ask it to. That runs the project&apos;s own CMake code, and writes into the build folder:</source>
        <translation>Fatline kann es dazu auffordern. Das führt den eigenen CMake-Code des Projekts aus und schreibt in den Build-Ordner:</translation>
    </message>
    <message>
        <source>Choose a build. Nothing is written until you press Import.</source>
        <translation>Wählen Sie einen Build. Geschrieben wird erst, wenn Sie auf Importieren klicken.</translation>
    </message>
    <message>
        <source>Choose the folder for the project file.</source>
        <translation>Wählen Sie den Ordner für die Projektdatei.</translation>
    </message>
    <message>
        <source>Running CMake…</source>
        <translation>CMake läuft…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>There is nothing to import until CMake has run.</source>
        <translation>Es gibt nichts zu importieren, bevor CMake gelaufen ist.</translation>
    </message>
    <message>
        <source>%1 already has %2. What is written there now would be lost.</source>
        <translation>%1 enthält bereits %2. Was jetzt darin steht, ginge verloren.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Keep nvcc and hipcc</source>
        <translation>nvcc und hipcc beibehalten</translation>
    </message>
    <message>
        <source>Move to clang, whose kernels can differ</source>
        <translation>Zu clang wechseln, dessen Kernel abweichen können</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ImportReport</name>
    <message>
        <source>kept</source>
        <translation>beibehalten</translation>
    </message>
    <message>
        <source>translated</source>
        <translation>übersetzt</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flags</translation>
    </message>
    <message>
        <source>What could not be known</source>
        <translation>Was sich nicht ermitteln ließ</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>Ziele: %1</translation>
    </message>
    <message>
        <source>Sources: %1</source>
        <translation>Quelldateien: %1</translation>
    </message>
    <message>
        <source>Flags: %1 kept, %2 translated, %3 dropped</source>
        <translation>Flags: %1 beibehalten, %2 übersetzt, %3 verworfen</translation>
    </message>
    <message>
        <source>Nothing was left open.</source>
        <translation>Nichts blieb offen.</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flag</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>No flags.</source>
        <translation>Keine Flags.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::JobPage</name>
    <message>
        <source>Filter jobs</source>
        <translation>Jobs filtern</translation>
    </message>
    <message>
        <source>Only the next build</source>
        <translation>Nur nächster Build</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>Alles ist aktuell.</translation>
    </message>
    <message>
        <source>No job matches the filter.</source>
        <translation>Kein Job passt zum Filter.</translation>
    </message>
    <message>
        <source>Nothing can be built yet.</source>
        <translation>Es lässt sich noch nichts bauen.</translation>
    </message>
    <message>
        <source>Asking clang what it would run…</source>
        <translation>clang wird gefragt, was es ausführen würde…</translation>
    </message>
    <message>
        <source>There is nothing to build. Add a target in Settings.</source>
        <translation>Es gibt nichts zu bauen. Fügen Sie in den Einstellungen ein Ziel hinzu.</translation>
    </message>
    <message>
        <source>This build had no jobs.</source>
        <translation>Dieser Build hatte keine Jobs.</translation>
    </message>
    <message>
        <source>The jobs appear once you trust the project.</source>
        <translation>Die Jobs erscheinen, sobald Sie dem Projekt vertrauen.</translation>
    </message>
    <message>
        <source>Asking CMake…</source>
        <translation>Frage CMake…</translation>
    </message>
    <message>
        <source>This compiles nothing.</source>
        <translation>Dies übersetzt nichts.</translation>
    </message>
    <message>
        <source>Only changed</source>
        <translation>Nur geänderte</translation>
    </message>
</context>
<context>
    <name>fatline::gui::JobPanel</name>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Select a job to see its command.</source>
        <translation>Wählen Sie einen Job, um seinen Befehl zu sehen.</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
</context>
<context>
    <name>fatline::gui::JobsModel</name>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Source or target</source>
        <translation>Quelle oder Ziel</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arch</translation>
    </message>
    <message>
        <source>Next build</source>
        <translation>Nächster Build</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
</context>
<context>
    <name>fatline::gui::KernelsPage</name>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Other archs have this kernel, but this one does not.</source>
        <translation>Andere Architekturen haben diesen Kernel, diese aber nicht.</translation>
    </message>
    <message>
        <source>Copies: %1. This is the most demanding.</source>
        <translation>Kopien: %1. Dies ist die anspruchsvollste.</translation>
    </message>
    <message>
        <source>%1, spills</source>
        <translation>%1, Spills</translation>
    </message>
    <message>
        <source>Filter kernels</source>
        <translation>Kernel filtern</translation>
    </message>
    <message>
        <source>Quantity to show</source>
        <translation>Anzuzeigende Größe</translation>
    </message>
    <message>
        <source>Block size for occupancy</source>
        <translation>Blockgröße für die Auslastung</translation>
    </message>
    <message>
        <source>Only kernels that some arch lacks</source>
        <translation>Nur Kernel, die einer Architektur fehlen</translation>
    </message>
    <message>
        <source>Only kernels that spill</source>
        <translation>Nur Kernel mit Spills</translation>
    </message>
    <message>
        <source>Kernels by arch</source>
        <translation>Kernel nach Architektur</translation>
    </message>
    <message>
        <source>Launch bound</source>
        <translation>Startgrenze</translation>
    </message>
    <message>
        <source>Blocks of %1</source>
        <translation>Blöcke zu %1</translation>
    </message>
    <message>
        <source>Missing (%1)</source>
        <translation>Fehlend (%1)</translation>
    </message>
    <message>
        <source>Spilling (%1)</source>
        <translation>Mit Spills (%1)</translation>
    </message>
    <message>
        <source>Kernel (%1)</source>
        <translation>Kernel (%1)</translation>
    </message>
    <message>
        <source>No kernel passes the filter.</source>
        <translation>Kein Kernel passt zum Filter.</translation>
    </message>
    <message>
        <source>This library seems to choose its kernels by GPU.</source>
        <translation>Diese Bibliothek scheint ihre Kernel nach GPU zu wählen.</translation>
    </message>
    <message>
        <source>Only kernels beyond a budget, such as spills=0,registers=128</source>
        <translation>Nur Kernel jenseits eines Budgets, etwa spills=0,registers=128</translation>
    </message>
    <message>
        <source>Beyond a budget: registers=128</source>
        <translation>Über Budget: registers=128</translation>
    </message>
</context>
<context>
    <name>fatline::gui::LanguageServer</name>
    <message>
        <source>clangd keeps ending. Build › Check Again starts it once more.</source>
        <translation>clangd beendet sich immer wieder. Bauen › Erneut prüfen startet es noch einmal.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::LibraryList</name>
    <message>
        <source>GPUs to run on, with commas</source>
        <translation>GPUs, auf denen es laufen soll, mit Kommas</translation>
    </message>
    <message>
        <source>Binaries against GPUs</source>
        <translation>Binärdateien und GPUs</translation>
    </message>
    <message>
        <source>GPUs: MI250, H100…</source>
        <translation>GPUs: MI250, H100…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binärdatei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Device code</source>
        <translation>Gerätecode</translation>
    </message>
    <message>
        <source>No binary here has device images.</source>
        <translation>Keine Binärdatei hier hat Geräte-Images.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::LinkerArgumentsField</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Geltungsbereich</translation>
    </message>
    <message>
        <source>Remove this argument</source>
        <translation>Dieses Argument entfernen</translation>
    </message>
    <message>
        <source>Every GPU</source>
        <translation>Jede GPU</translation>
    </message>
    <message>
        <source>reaches %1 of %2 device links</source>
        <translation>erreicht %1 von %2 Device-Links</translation>
    </message>
</context>
<context>
    <name>fatline::gui::LogView</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>In eine Datei speichern</translation>
    </message>
</context>
<context>
    <name>fatline::gui::MainWindow</name>
    <message>
        <source>Trust and Build</source>
        <translation>Vertrauen und bauen</translation>
    </message>
    <message>
        <source>Install below this folder:</source>
        <translation>Unter diesem Ordner installieren:</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Memory</name>
    <message>
        <source>Text that was not saved has been brought back.</source>
        <translation>Nicht gespeicherter Text wurde wiederhergestellt.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>Ba&amp;uen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Extras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open an &amp;Example</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>&amp;Inspect a Binary…</source>
        <translation>Binärdatei &amp;untersuchen…</translation>
    </message>
    <message>
        <source>&amp;Save All</source>
        <translation>Alles &amp;speichern</translation>
    </message>
    <message>
        <source>Open in &amp;My Editor</source>
        <translation>In &amp;meinem Editor öffnen</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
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
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Find and Replace…</source>
        <translation>&amp;Suchen und ersetzen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Weitersuche&amp;n</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rückwärts s&amp;uchen</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>&amp;Gehe zu Zeile…</translation>
    </message>
    <message>
        <source>Project File as &amp;Text</source>
        <translation>Projektdatei als &amp;Text</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <source>&amp;Clean</source>
        <translation>Auf&amp;räumen</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>&amp;Erneut prüfen</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>&amp;Voriges Problem</translation>
    </message>
    <message>
        <source>&amp;Toolchains</source>
        <translation>&amp;Toolchains</translation>
    </message>
    <message>
        <source>Result &amp;Cache…</source>
        <translation>Ergebnis-&amp;Cache…</translation>
    </message>
    <message>
        <source>&amp;About Fatline</source>
        <translation>Über &amp;Fatline</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Import a &amp;Build…</source>
        <translation>Build &amp;importieren…</translation>
    </message>
    <message>
        <source>Open a Build Recor&amp;d…</source>
        <translation>Build-Aufzeic&amp;hnung öffnen…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Close &amp;Project or Record</source>
        <translation>&amp;Projekt oder Aufzeichnung schließen</translation>
    </message>
    <message>
        <source>Trust and Export</source>
        <translation>Vertrauen und exportieren</translation>
    </message>
    <message>
        <source>Record of the Last Build…</source>
        <translation>Aufzeichnung des letzten Builds…</translation>
    </message>
    <message>
        <source>&amp;Stop Trusting This Project</source>
        <translation>Diesem Projekt nicht mehr &amp;vertrauen</translation>
    </message>
    <message>
        <source>Build and &amp;Verify</source>
        <translation>Bauen und verifi&amp;zieren</translation>
    </message>
    <message>
        <source>&amp;Kernel Code</source>
        <translation>&amp;Kernel-Code</translation>
    </message>
    <message>
        <source>Compile This &amp;File</source>
        <translation>Diese &amp;Datei übersetzen</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>&amp;Install…</source>
        <translation>&amp;Installieren…</translation>
    </message>
    <message>
        <source>Configure from an &amp;Empty Cache…</source>
        <translation>Mit &amp;leerem Cache konfigurieren…</translation>
    </message>
    <message>
        <source>CMake forgets every variable that the project file does not set.</source>
        <translation>CMake vergisst jede Variable, die die Projektdatei nicht setzt.</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>Konfigurieren</translation>
    </message>
    <message>
        <source>Trust and Configure</source>
        <translation>Vertrauen und konfigurieren</translation>
    </message>
    <message>
        <source>Trust and Clean</source>
        <translation>Vertrauen und aufräumen</translation>
    </message>
    <message>
        <source>Inspect a Folder…</source>
        <translation>Ordner untersuchen…</translation>
    </message>
    <message>
        <source>Find in F&amp;iles…</source>
        <translation>In Date&amp;ien suchen…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Optionen…</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>&amp;Vervollständigen</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Zur &amp;Definition</translation>
    </message>
    <message>
        <source>Find &amp;References</source>
        <translation>Ve&amp;rweise suchen</translation>
    </message>
    <message>
        <source>&amp;What Is This?</source>
        <translation>&amp;Was ist das?</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Co&amp;mment or Uncomment</source>
        <translation>Aus- oder ein&amp;kommentieren</translation>
    </message>
    <message>
        <source>Go to the M&amp;atching Bracket</source>
        <translation>Zur &amp;passenden Klammer</translation>
    </message>
    <message>
        <source>Go to a file</source>
        <translation>Zu einer Datei gehen</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Einen Befehl suchen</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>Open on Anot&amp;her Computer…</source>
        <translation>Auf einem anderen Com&amp;puter öffnen…</translation>
    </message>
    <message>
        <source>Go to a Fi&amp;le…</source>
        <translation>&amp;Gehe zu Datei…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Verbindung trennen</translation>
    </message>
    <message>
        <source>Open &amp;Beside</source>
        <translation>Da&amp;neben öffnen</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Voriger Tab</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Größerer Text</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Kleinerer Text</translation>
    </message>
    <message>
        <source>Usual Text Size</source>
        <translation>Übliche Textgröße</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Commands and Their Keys…</source>
        <translation>&amp;Befehle und ihre Tasten…</translation>
    </message>
    <message>
        <source>GPU offload builds. Licensed under Apache 2.0.</source>
        <translation>GPU-Offload-Builds. Lizenziert unter Apache 2.0.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::NewProjectDialog</name>
    <message>
        <source>Folder of sources</source>
        <translation>Ordner der Quelldateien</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>The GPUs of this computer</source>
        <translation>Die GPUs dieses Computers</translation>
    </message>
    <message>
        <source>Tell from the sources</source>
        <translation>Aus den Quelldateien ableiten</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Add GPU…</source>
        <translation>GPU hinzufügen…</translation>
    </message>
    <message>
        <source>Choose the folder that holds your sources. Fatline adds one file to it.</source>
        <translation>Wählen Sie den Ordner mit Ihren Quelldateien. Fatline fügt ihm eine Datei hinzu.</translation>
    </message>
    <message>
        <source>Sources found: %1. This will be the project file:</source>
        <translation>Gefundene Quelldateien: %1. So wird die Projektdatei aussehen:</translation>
    </message>
    <message>
        <source>Choose a model above. The sources of the others are then left out.</source>
        <translation>Wählen Sie oben ein Modell. Die Quellen der anderen bleiben dann außen vor.</translation>
    </message>
    <message>
        <source>File › Open an Example gives you something to start from.</source>
        <translation>Datei › Beispiel öffnen gibt Ihnen einen Ausgangspunkt.</translation>
    </message>
    <message>
        <source>Those that it is to run on</source>
        <translation>Die, auf denen es laufen soll</translation>
    </message>
    <message>
        <source>This computer has no GPU. Add those that the program is to run on.</source>
        <translation>Dieser Computer hat keine GPU. Fügen Sie die hinzu, auf denen das Programm laufen soll.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Opener</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Open a Project&apos;s Folder</source>
        <translation>Ordner eines Projekts öffnen</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Pages</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Job graph</source>
        <translation>Jobgraph</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>Toolchains</translation>
    </message>
    <message>
        <source>Kernel code</source>
        <translation>Kernel-Code</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Picker</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts passt.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Points added to the editor&apos;s font</source>
        <translation>Zusätzliche Punkte für die Schrift des Editors</translation>
    </message>
    <message>
        <source>Width of an indent</source>
        <translation>Breite einer Einrückung</translation>
    </message>
    <message>
        <source>My editor, with %f for the file and %l for the line</source>
        <translation>Mein Editor, mit %f für die Datei und %l für die Zeile</translation>
    </message>
    <message>
        <source>My terminal, up to the command</source>
        <translation>Mein Terminal, bis vor den Befehl</translation>
    </message>
    <message>
        <source>Use clangd for completion and errors as I type</source>
        <translation>clangd für Vervollständigung und Fehler beim Tippen verwenden</translation>
    </message>
    <message>
        <source>Open the last project at the start</source>
        <translation>Beim Start das letzte Projekt öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ProblemsModel</name>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Seen on</source>
        <translation>Betrifft</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ProblemsPanel</name>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arch</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Any arch</source>
        <translation>Jede Architektur</translation>
    </message>
    <message>
        <source>Any stage</source>
        <translation>Jeder Schritt</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>Nur Fehler</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Fehler und Warnungen</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Apply clang&apos;s fix</source>
        <translation>clangs Korrektur</translation>
    </message>
    <message>
        <source>Tool&apos;s text</source>
        <translation>Originaltext</translation>
    </message>
    <message>
        <source>What the tool printed</source>
        <translation>Was das Werkzeug ausgab</translation>
    </message>
    <message>
        <source>Show the job</source>
        <translation>Job zeigen</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message>
        <source>No problem matches the filter.</source>
        <translation>Kein Problem passt zum Filter.</translation>
    </message>
    <message>
        <source>The checks wait until you trust the project.</source>
        <translation>Die Prüfungen warten, bis Sie dem Projekt vertrauen.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Trying remedies, for at most %1 s…</source>
        <translation>Abhilfen werden erprobt, höchstens %1 s lang…</translation>
    </message>
    <message>
        <source>With the tried fixes, the build passes.</source>
        <translation>Mit den erprobten Korrekturen gelingt der Build.</translation>
    </message>
    <message>
        <source>The tried fixes get the build further, but not to its end.</source>
        <translation>Die erprobten Korrekturen bringen den Build weiter, aber nicht bis zum Ende.</translation>
    </message>
    <message>
        <source>Tried, and it works: %1</source>
        <translation>Erprobt, und es funktioniert: %1</translation>
    </message>
    <message>
        <source>What the manual says of this problem</source>
        <translation>Was das Handbuch zu diesem Problem sagt</translation>
    </message>
    <message>
        <source>The fix has been applied. The next build shows whether it is enough.</source>
        <translation>Die Korrektur wurde angewendet. Der nächste Build zeigt, ob sie genügt.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ReasonsPage</name>
    <message>
        <source>Occupancy curves</source>
        <translation>Auslastungskurven</translation>
    </message>
    <message>
        <source>Occupancy by %1: %2</source>
        <translation>Auslastung nach %1: %2</translation>
    </message>
    <message>
        <source>The lines that matter</source>
        <translation>Die wichtigen Zeilen</translation>
    </message>
    <message>
        <source>Most live registers: %1</source>
        <translation>Meiste lebende Register: %1</translation>
    </message>
    <message>
        <source>Spills: %1, reloads: %2</source>
        <translation>Spills: %1, Reloads: %2</translation>
    </message>
    <message>
        <source>Instruction mix: %1</source>
        <translation>Befehlsmix: %1</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
</context>
<context>
    <name>fatline::gui::RecordBanner</name>
    <message>
        <source>The record of a build by “%1” in %2, begun %3.</source>
        <translation>Die Aufzeichnung eines Builds durch „%1“ in %2, begonnen %3.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::RunPanel</name>
    <message>
        <source>The project&apos;s folder</source>
        <translation>Der Projektordner</translation>
    </message>
    <message>
        <source>Those in the settings</source>
        <translation>Die aus den Einstellungen</translation>
    </message>
    <message>
        <source>One for each core</source>
        <translation>Einer pro Kern</translation>
    </message>
    <message>
        <source>Keep going after a failure</source>
        <translation>Nach einem Fehler fortfahren</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>Gleichzeitige Jobs</translation>
    </message>
    <message>
        <source>For now, only these GPUs</source>
        <translation>Vorerst nur diese GPUs</translation>
    </message>
    <message>
        <source>Way to run it</source>
        <translation>Art des Starts</translation>
    </message>
    <message>
        <source>Remove this way to run it</source>
        <translation>Diese Art des Starts entfernen</translation>
    </message>
    <message>
        <source>In a terminal</source>
        <translation>In einem Terminal</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Add a way to run it</source>
        <translation>Eine Art des Starts hinzufügen</translation>
    </message>
    <message>
        <source>Prefix: a launcher, debugger or profiler</source>
        <translation>Präfix: Starter, Debugger oder Profiler</translation>
    </message>
    <message>
        <source>File for its standard input</source>
        <translation>Datei für die Standardeingabe</translation>
    </message>
    <message>
        <source>Name of the new way, which starts as a copy:</source>
        <translation>Name der neuen Art, die als Kopie beginnt:</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
</context>
<context>
    <name>fatline::gui::RunsOnPage</name>
    <message>
        <source>Loads</source>
        <translation>Lädt</translation>
    </message>
    <message>
        <source>Compiled at start</source>
        <translation>Beim Start kompiliert</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>Link input</source>
        <translation>Link-Eingabe</translation>
    </message>
    <message>
        <source>Does not load</source>
        <translation>Lädt nicht</translation>
    </message>
    <message>
        <source>GPU to run on</source>
        <translation>GPU zum Ausführen</translation>
    </message>
    <message>
        <source>What becomes of the images</source>
        <translation>Was aus den Images wird</translation>
    </message>
    <message>
        <source>MI250, H100, sm_86…</source>
        <translation>MI250, H100, sm_86…</translation>
    </message>
    <message>
        <source>Name a GPU, by product or by arch, to see which images it loads.</source>
        <translation>Nennen Sie eine GPU, nach Produkt oder Architektur, um zu sehen, welche Images sie lädt.</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arch</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Save a Copy for It…</source>
        <translation>Kopie dafür speichern…</translation>
    </message>
    <message>
        <source>Save a copy with only the images that this GPU needs</source>
        <translation>Eine Kopie nur mit den Images speichern, die diese GPU braucht</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Saver</name>
    <message>
        <source>%1 has changed on disk, and you have changed it here too.</source>
        <translation>%1 wurde auf dem Datenträger geändert, und Sie haben sie auch hier geändert.</translation>
    </message>
    <message>
        <source>Take the Version on Disk</source>
        <translation>Version vom Datenträger nehmen</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Save the changes to these files?</source>
        <translation>Änderungen an diesen Dateien speichern?</translation>
    </message>
    <message>
        <source>Lines with − are only on disk, and those with + only here.</source>
        <translation>Zeilen mit − stehen nur auf der Platte, die mit + nur hier.</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>Der Unterschied</translation>
    </message>
    <message>
        <source>Keep for Next Time</source>
        <translation>Für das nächste Mal behalten</translation>
    </message>
</context>
<context>
    <name>fatline::gui::SearchPanel</name>
    <message>
        <source>Find in files</source>
        <translation>In Dateien suchen</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein beachten</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Type a text and press Enter. Hidden files and build folders are left out.</source>
        <translation>Tippen Sie einen Text und drücken Sie die Eingabetaste. Versteckte Dateien und Build-Ordner bleiben außen vor.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>clangd knows no reference to this.</source>
        <translation>clangd kennt keinen Verweis darauf.</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>The first %1 lines</source>
        <translation>Die ersten %1 Zeilen</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
</context>
<context>
    <name>fatline::gui::SettingField</name>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1 (geerbt)</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>Set here</source>
        <translation>Hier gesetzt</translation>
    </message>
    <message>
        <source>Inherited: %1</source>
        <translation>Geerbt: %1</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Overridden in %1.</source>
        <translation>Überschrieben in %1.</translation>
    </message>
    <message>
        <source>Set in %1.</source>
        <translation>Gesetzt in %1.</translation>
    </message>
    <message>
        <source>Show the jobs that it reaches (%1)</source>
        <translation>Jobs zeigen, die es erreicht (%1)</translation>
    </message>
    <message>
        <source>Show where a later argument overrides it (%1)</source>
        <translation>Zeigen, wo ein späteres Argument es überschreibt (%1)</translation>
    </message>
    <message>
        <source>Show where it is written</source>
        <translation>Zeigen, wo es steht</translation>
    </message>
    <message>
        <source>Remove it here, and inherit</source>
        <translation>Hier entfernen und erben</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Vorgabe)</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Eines pro Zeile</translation>
    </message>
    <message>
        <source>as CMake says</source>
        <translation>wie CMake es sagt</translation>
    </message>
</context>
<context>
    <name>fatline::gui::SettingsPanel</name>
    <message>
        <source>Profile %1</source>
        <translation>Profil %1</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>All targets</source>
        <translation>Alle Ziele</translation>
    </message>
    <message>
        <source>Settings for</source>
        <translation>Einstellungen für</translation>
    </message>
    <message>
        <source>Add or remove targets, profiles and overrides</source>
        <translation>Ziele, Profile und Abweichungen hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>Edit as text</source>
        <translation>Als Text bearbeiten</translation>
    </message>
    <message>
        <source>New Target…</source>
        <translation>Neues Ziel…</translation>
    </message>
    <message>
        <source>Name of the target:</source>
        <translation>Name des Ziels:</translation>
    </message>
    <message>
        <source>New Profile…</source>
        <translation>Neues Profil…</translation>
    </message>
    <message>
        <source>Name of the profile:</source>
        <translation>Name des Profils:</translation>
    </message>
    <message>
        <source>Override for One GPU…</source>
        <translation>Abweichung für eine GPU…</translation>
    </message>
    <message>
        <source>Arch or device triple:</source>
        <translation>Architektur oder Device-Tripel:</translation>
    </message>
    <message>
        <source>Override for Some Files…</source>
        <translation>Abweichung für einige Dateien…</translation>
    </message>
    <message>
        <source>Path or glob:</source>
        <translation>Pfad oder Muster:</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
</context>
<context>
    <name>fatline::gui::SizeMap</name>
    <message>
        <source>Picture of sizes by arch and kernel</source>
        <translation>Bild der Größen nach Architektur und Kernel</translation>
    </message>
    <message>
        <source>Copies in other translation units: %1</source>
        <translation>Kopien in anderen Übersetzungseinheiten: %1</translation>
    </message>
    <message>
        <source>Smaller parts</source>
        <translation>Kleinere Teile</translation>
    </message>
</context>
<context>
    <name>fatline::gui::SizePage</name>
    <message>
        <source>Which size the picture shows</source>
        <translation>Welche Größe das Bild zeigt</translation>
    </message>
    <message>
        <source>Kernels by size</source>
        <translation>Kernel nach Größe</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Entpackt</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>File: %1. Kernel code: %2. Duplicated, in amber: %3.</source>
        <translation>Datei: %1. Kernel-Code: %2. Doppelt, in Gelb: %3.</translation>
    </message>
    <message>
        <source>Copies over all archs: %1. Duplicates among them: %2.</source>
        <translation>Kopien über alle Architekturen: %1. Duplikate darunter: %2.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>What would save the most: %1</source>
        <translation>Was am meisten sparen würde: %1</translation>
    </message>
</context>
<context>
    <name>fatline::gui::SourcePane</name>
    <message>
        <source>Spills: %1, reloads: %2</source>
        <translation>Spills: %1, Reloads: %2</translation>
    </message>
    <message>
        <source>Most live registers: %1</source>
        <translation>Meiste lebende Register: %1</translation>
    </message>
</context>
<context>
    <name>fatline::gui::StatusBar</name>
    <message>
        <source>Progress of the build</source>
        <translation>Fortschritt des Builds</translation>
    </message>
    <message>
        <source>Building: %1 of %2 jobs</source>
        <translation>Build läuft: %1 von %2 Jobs</translation>
    </message>
    <message>
        <source>Building: %1%</source>
        <translation>Baue: %1%</translation>
    </message>
</context>
<context>
    <name>fatline::gui::TestsPage</name>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>What the test printed</source>
        <translation>Was der Test ausgegeben hat</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>No test has ended yet.</source>
        <translation>Noch kein Test ist zu Ende.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::TextFile</name>
    <message>
        <source>%1 has changed since clang suggested this. Build again first.</source>
        <translation>%1 hat sich seit dem Vorschlag von clang geändert. Bauen Sie zuerst erneut.</translation>
    </message>
    <message>
        <source>%1 cannot be read without a connection.</source>
        <translation>%1 lässt sich ohne Verbindung nicht lesen.</translation>
    </message>
    <message>
        <source>%1 cannot be saved without a connection. Its text is kept.</source>
        <translation>%1 lässt sich ohne Verbindung nicht speichern. Der Text bleibt erhalten.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::TimelineChart</name>
    <message>
        <source>After a build that runs jobs, this shows where the time went.</source>
        <translation>Nach einem Build, der Jobs ausführt, steht hier, wo die Zeit blieb.</translation>
    </message>
    <message>
        <source>on the critical path</source>
        <translation>auf dem kritischen Pfad</translation>
    </message>
</context>
<context>
    <name>fatline::gui::TimelinePage</name>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arch</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Export as a Chrome trace</source>
        <translation>Als Chrome-Trace exportieren</translation>
    </message>
    <message>
        <source>Traces (*.json)</source>
        <translation>Traces (*.json)</translation>
    </message>
    <message>
        <source>%1 in all · critical path (underlined) %2 · memory at most %3</source>
        <translation>%1 insgesamt · kritischer Pfad (unterstrichen) %2 · Speicher höchstens %3</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Toolchains</name>
    <message>
        <source>No clang was found.</source>
        <translation>Es wurde kein clang gefunden.</translation>
    </message>
    <message>
        <source>The model %1 cannot be built for %2.</source>
        <translation>Das Modell %1 lässt sich nicht für %2 bauen.</translation>
    </message>
    <message>
        <source>No compiler here can build for %1.</source>
        <translation>Kein Compiler hier kann für %1 bauen.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ToolchainsPage</name>
    <message>
        <source>Toolchains</source>
        <translation>Toolchains</translation>
    </message>
    <message>
        <source>Trying out the installed compilers. The first time, this takes a few seconds.</source>
        <translation>Die installierten Compiler werden erprobt. Beim ersten Mal dauert das einige Sekunden.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a compiler…</source>
        <translation>Compiler hinzufügen…</translation>
    </message>
    <message>
        <source>Add an SDK folder…</source>
        <translation>SDK-Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Gar nicht</translation>
    </message>
    <message>
        <source>Not for %1</source>
        <translation>Nicht für %1</translation>
    </message>
    <message>
        <source>SDKs</source>
        <translation>SDKs</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Keine gefunden</translation>
    </message>
    <message>
        <source>GPUs in this computer</source>
        <translation>GPUs in diesem Computer</translation>
    </message>
    <message>
        <source>Added by you</source>
        <translation>Von Ihnen hinzugefügt</translation>
    </message>
    <message>
        <source>Worked around</source>
        <translation>Umgangen</translation>
    </message>
</context>
<context>
    <name>fatline::gui::TrustBanner</name>
    <message>
        <source>Show in the File</source>
        <translation>In der Datei zeigen</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>This project names things that could run code</source>
        <translation>Dieses Projekt nennt Dinge, die Code ausführen könnten</translation>
    </message>
    <message>
        <source>Even a preview would use them, so Fatline waits. Trust them only if you trust the project&apos;s authors.</source>
        <translation>Schon eine Vorschau würde sie verwenden, daher wartet Fatline. Vertrauen Sie ihnen nur, wenn Sie den Autoren des Projekts vertrauen.</translation>
    </message>
    <message>
        <source>Others, which the banner lists: %1</source>
        <translation>Weitere, die das Banner nennt: %1</translation>
    </message>
    <message>
        <source>Nothing that this project names is trusted any more.</source>
        <translation>Nichts, was dieses Projekt nennt, gilt mehr als vertrauenswürdig.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::VariantsPage</name>
    <message>
        <source>A setting, and values to try</source>
        <translation>Eine Einstellung und Werte zum Ausprobieren</translation>
    </message>
    <message>
        <source>All kernels</source>
        <translation>Alle Kernel</translation>
    </message>
    <message>
        <source>Figures by setting</source>
        <translation>Zahlen nach Einstellung</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>KEY=A,B,…</source>
        <translation>KEY=A,B,…</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Versuchen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Übersetze…</translation>
    </message>
    <message>
        <source>These are the compiler&apos;s figures. Only a run shows which is faster.</source>
        <translation>Dies sind die Zahlen des Compilers. Nur ein Lauf zeigt, was schneller ist.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::WelcomePage</name>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>None yet. An example is a good place to start.</source>
        <translation>Noch keine. Ein Beispiel ist ein guter Anfang.</translation>
    </message>
    <message>
        <source>You can also drop a project, a CMake build folder, a build record, a source or a binary on this window.</source>
        <translation>Sie können auch ein Projekt, einen CMake-Build-Ordner, eine Build-Aufzeichnung, eine Quelldatei oder eine Binärdatei auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>See, build and inspect HIP, CUDA and OpenMP programs</source>
        <translation>HIP-, CUDA- und OpenMP-Programme sehen, bauen und untersuchen</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Workbench</name>
    <message>
        <source>There was no answer.</source>
        <translation>Es kam keine Antwort.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::WorkbenchPage</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>The line, and the calls that it was inlined through</source>
        <translation>Die Zeile und die Aufrufe, über die sie inline eingefügt wurde</translation>
    </message>
    <message>
        <source>Views of the kernel</source>
        <translation>Ansichten des Kernels</translation>
    </message>
    <message>
        <source>The kernel&apos;s code</source>
        <translation>Der Code des Kernels</translation>
    </message>
    <message>
        <source>Find in the code</source>
        <translation>Im Code suchen</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>Maschinencode</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre wenn</translation>
    </message>
    <message>
        <source>In the table</source>
        <translation>In der Tabelle</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Übersetze…</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Next spill</source>
        <translation>Nächster Spill</translation>
    </message>
    <message>
        <source>Go to the instruction with the most live registers</source>
        <translation>Zum Befehl mit den meisten lebenden Registern gehen</translation>
    </message>
    <message>
        <source>No source of this project is compiled for a GPU.</source>
        <translation>Keine Quelle dieses Projekts wird für eine GPU übersetzt.</translation>
    </message>
    <message>
        <source>No object of this project&apos;s build has that kernel.</source>
        <translation>Kein Objekt im Build dieses Projekts hat diesen Kernel.</translation>
    </message>
    <message>
        <source>The table shows what was built. Build first.</source>
        <translation>Die Tabelle zeigt, was gebaut wurde. Bauen Sie zuerst.</translation>
    </message>
    <message>
        <source>%1, spills</source>
        <translation>%1, Spills</translation>
    </message>
    <message>
        <source>This source has no kernel.</source>
        <translation>Diese Quelle hat keinen Kernel.</translation>
    </message>
    <message>
        <source>As linked in %1</source>
        <translation>Wie in %1 gelinkt</translation>
    </message>
    <message>
        <source>This is the code from before the error.</source>
        <translation>Dies ist der Code von vor dem Fehler.</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Workspace</name>
    <message>
        <source>Asking CMake…</source>
        <translation>Frage CMake…</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A project, a CMake build folder, a compile_commands.json, a build record, a source or a binary, here or at ssh://HOST/PATH.</source>
        <translation>Ein Projekt, ein CMake-Build-Ordner, eine compile_commands.json, eine Build-Aufzeichnung, eine Quelle oder eine Binärdatei, hier oder unter ssh://HOST/PATH.</translation>
    </message>
</context>
</TS>
