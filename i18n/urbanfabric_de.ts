<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="de">
  <!-- Translated by a language model, and not yet checked by a native speaker. -->
  <context>
    <name>UrbanFabric</name>
    <message>
      <source>'{matches}' does not fit '{name}'. Give the footprints and the `key` that the photos were matched with. In a row that you correct yourself, empty area_m2.</source>
      <translation>'{matches}' passt nicht zu '{name}'. Geben Sie die Grundrisse und den `key` an, mit denen die Fotos zugeordnet wurden. Leeren Sie area_m2 in Zeilen, die Sie selbst korrigieren.</translation>
    </message>
    <message>
      <source>'{name}' cannot be fine-tuned: its method is {method}. Choose a model from 'Train a network (FCN)', or none.</source>
      <translation>'{name}' lässt sich nicht nachtrainieren: Seine Methode ist {method}. Wählen Sie ein Modell aus 'Netz trainieren (FCN)' oder keines.</translation>
    </message>
    <message>
      <source>'{name}' cannot be read as a point cloud. It may be damaged or cut short: copy it again. ({cause})</source>
      <translation>'{name}' kann nicht als Punktwolke gelesen werden. Die Datei ist vielleicht beschädigt oder unvollständig: Kopieren Sie sie erneut. ({cause})</translation>
    </message>
    <message>
      <source>'{name}' cannot be read. It may be damaged or cut short: copy or export it again. ({cause})</source>
      <translation>'{name}' kann nicht gelesen werden. Die Datei ist vielleicht beschädigt oder unvollständig: Kopieren oder exportieren Sie sie erneut. ({cause})</translation>
    </message>
    <message>
      <source>'{name}' cannot be unzipped. Unzip it yourself, or if it is damaged, copy it again. ({cause})</source>
      <translation>'{name}' lässt sich nicht entpacken. Entpacken Sie die Datei selbst, oder kopieren Sie sie erneut, falls sie beschädigt ist. ({cause})</translation>
    </message>
    <message>
      <source>'{name}' cannot be written. Give it one of the endings {endings}.</source>
      <translation>'{name}' kann nicht geschrieben werden. Verwenden Sie eine der Endungen {endings}.</translation>
    </message>
    <message>
      <source>'{name}' cannot hold all of the text in the field '{field}'. It is cut in {count} rows, the first being row {row}. Write a GeoPackage to keep it whole.</source>
      <translation>'{name}' fasst nicht den ganzen Text des Feldes '{field}'. Er wird in {count} Zeilen gekürzt, zuerst in Zeile {row}. Schreiben Sie ein GeoPackage, um ihn ganz zu behalten.</translation>
    </message>
    <message>
      <source>'{name}' cannot hold this layer, which mixes points, lines or polygons. Write a GeoPackage.</source>
      <translation>'{name}' kann diesen Layer nicht aufnehmen, da er Punkte, Linien oder Polygone mischt. Schreiben Sie ein GeoPackage.</translation>
    </message>
    <message>
      <source>'{name}' declares no unit, and objects with the outline of a car would be about {height:.1f} m tall. If it is in feet, set `height_unit`.</source>
      <translation>'{name}' nennt keine Einheit, und Objekte mit dem Umriss eines Autos wären etwa {height:.1f} m hoch. Falls die Höhen in Fuß sind, setzen Sie `height_unit`.</translation>
    </message>
    <message>
      <source>'{name}' declares no unit, and would have houses or trees {height:.0f} m tall. It seems to be in decimetres, centimetres or millimetres: set `height_unit`.</source>
      <translation>'{name}' nennt keine Einheit und hätte {height:.0f} m hohe Häuser oder Bäume. Die Höhen scheinen in Dezimetern, Zentimetern oder Millimetern zu sein: Setzen Sie `height_unit`.</translation>
    </message>
    <message>
      <source>'{name}' declares no unit, and would have houses or trees {height:.0f} m tall. It seems to be in decimetres: set `height_unit`.</source>
      <translation>'{name}' nennt keine Einheit und hätte {height:.0f} m hohe Häuser oder Bäume. Die Höhen scheinen in Dezimetern zu sein: Setzen Sie `height_unit`.</translation>
    </message>
    <message>
      <source>'{name}' declares no unit, and would have many narrow towers of about {height:.0f} m. If it is in decimetres, set `height_unit`.</source>
      <translation>'{name}' nennt keine Einheit und hätte viele schmale Türme von etwa {height:.0f} m. Falls die Höhen in Dezimetern sind, setzen Sie `height_unit`.</translation>
    </message>
    <message>
      <source>'{name}' declares no unit, and {count} objects with the outline of a car would be about {height:.1f} m tall. It seems to be in feet: set `height_unit`.</source>
      <translation>'{name}' nennt keine Einheit, und {count} Objekte mit dem Umriss eines Autos wären etwa {height:.1f} m hoch. Die Höhen scheinen in Fuß zu sein: Setzen Sie `height_unit`.</translation>
    </message>
    <message>
      <source>'{name}' does not overlap '{main}'. Check the layers and their CRS.</source>
      <translation>'{name}' überlappt '{main}' nicht. Prüfen Sie die Layer und ihr KBS.</translation>
    </message>
    <message>
      <source>'{name}' gives '{source}' both {small:g} and {large:g} as scores. Write all of them from 0 to 1, or all with %.</source>
      <translation>'{name}' gibt für '{source}' sowohl {small:g} als auch {large:g} als Gütewert an. Schreiben Sie alle von 0 bis 1 oder alle mit %.</translation>
    </message>
    <message>
      <source>'{name}' gives only the class '{found}' here, and training needs two. Label more classes; for building polygons, give the `area` in which they are complete.</source>
      <translation>'{name}' liefert hier nur die Klasse '{found}', das Training braucht aber zwei. Labeln Sie weitere Klassen. Geben Sie bei Gebäudepolygonen als `area` das Gebiet an, in dem sie vollständig sind.</translation>
    </message>
    <message>
      <source>'{name}' gives the class '{found}' of '{source}' two different scores. Keep one.</source>
      <translation>'{name}' gibt der Klasse '{found}' von '{source}' zwei verschiedene Gütewerte. Behalten Sie einen.</translation>
    </message>
    <message>
      <source>'{name}' has CityGML buildings that consist of several parts, or only of walls and roofs. QGIS and GDAL read these incompletely, also when they export them. Use the agency's footprints, or export footprints from a CityGML program such as the 3D City Database.</source>
      <translation>'{name}' enthält CityGML-Gebäude, die aus mehreren Teilen oder nur aus Wänden und Dächern bestehen. QGIS und GDAL lesen sie unvollständig, auch beim Exportieren. Verwenden Sie die amtlichen Grundrisse, oder exportieren Sie Grundrisse aus einem CityGML-Programm wie der 3D City Database.</translation>
    </message>
    <message>
      <source>'{name}' has bare codes, which are taken as the map's: {classes}.</source>
      <translation>'{name}' hat Codes ohne Namen. Sie gelten als die der Karte: {classes}.</translation>
    </message>
    <message>
      <source>'{name}' has cells of {found:.3g} m, too coarse for a model at {size:.3g} m. The limit is {limit:.3g} m. Check its CRS, or use finer data.</source>
      <translation>'{name}' hat Zellen von {found:.3g} m, zu grob für ein Modell mit {size:.3g} m. Die Grenze liegt bei {limit:.3g} m. Prüfen Sie das KBS oder verwenden Sie feinere Daten.</translation>
    </message>
    <message>
      <source>'{name}' has cells of {found:.3g} m, too coarse for the network for orthophotos. The limit is {limit:.3g} m. Check its CRS, use a finer image, or draw samples for 'Classify land cover by pixel'.</source>
      <translation>'{name}' hat Zellen von {found:.3g} m und ist damit zu grob für das Netz für Orthophotos. Die Grenze ist {limit:.3g} m. Prüfen Sie das KBS, nehmen Sie ein feineres Bild, oder zeichnen Sie Beispiele für 'Landbedeckung pixelweise klassifizieren'.</translation>
    </message>
    <message>
      <source>'{name}' has class codes beyond the limit of {limit}. Renumber them.</source>
      <translation>'{name}' hat Klassencodes jenseits der Grenze von {limit}. Nummerieren Sie sie neu.</translation>
    </message>
    <message>
      <source>'{name}' has model format {found}, and this version reads up to {known}. Update Urban Fabric.</source>
      <translation>'{name}' hat das Modellformat {found}, diese Version liest aber nur bis {known}. Aktualisieren Sie Urban Fabric.</translation>
    </message>
    <message>
      <source>'{name}' has more than {limit} bands.</source>
      <translation>'{name}' hat mehr als {limit} Bänder.</translation>
    </message>
    <message>
      <source>'{name}' has more than {limit} distinct values, which is the limit for classes. Choose the field or raster that holds the class.</source>
      <translation>'{name}' hat mehr als {limit} verschiedene Werte. Mehr Klassen sind nicht möglich. Wählen Sie das Feld oder Raster, das die Klasse enthält.</translation>
    </message>
    <message>
      <source>'{name}' has no CRS, and its coordinates could be degrees or metres. Set `crs`.</source>
      <translation>'{name}' hat kein KBS, und die Koordinaten könnten Grad oder Meter sein. Geben Sie `crs` an.</translation>
    </message>
    <message>
      <source>'{name}' has no CRS, and takes the given one or another input's.</source>
      <translation>'{name}' hat kein KBS und übernimmt das angegebene oder das einer anderen Eingabe.</translation>
    </message>
    <message>
      <source>'{name}' has no CRS, and the other tiles have several. Assign its own to it.</source>
      <translation>'{name}' hat kein KBS, und die anderen Kacheln haben mehrere. Weisen Sie der Kachel ihr KBS zu.</translation>
    </message>
    <message>
      <source>'{name}' has no CRS, so photos cannot be placed. Set `crs`.</source>
      <translation>'{name}' hat kein KBS, daher lassen sich Fotos nicht verorten. Geben Sie `crs` an.</translation>
    </message>
    <message>
      <source>'{name}' has no CRS. Its coordinates are taken as metres.</source>
      <translation>'{name}' hat kein KBS. Die Koordinaten werden als Meter gelesen.</translation>
    </message>
    <message>
      <source>'{name}' has no band {number}.</source>
      <translation>'{name}' hat kein Band {number}.</translation>
    </message>
    <message>
      <source>'{name}' has no cell with data here in every input. Check the layers, their nodata values and the extent.</source>
      <translation>'{name}' hat hier keine Zelle mit Daten in allen Eingaben. Prüfen Sie die Layer, ihre Leerwerte und die Ausdehnung.</translation>
    </message>
    <message>
      <source>'{name}' has no cloud mask, so clouds are kept.</source>
      <translation>'{name}' hat keine Wolkenmaske, daher bleiben Wolken erhalten.</translation>
    </message>
    <message>
      <source>'{name}' has no colours, so no image is made.</source>
      <translation>'{name}' hat keine Farben, daher wird kein Bild erzeugt.</translation>
    </message>
    <message>
      <source>'{name}' has no field '{field}'. Its fields are: {fields}.</source>
      <translation>'{name}' hat kein Feld '{field}'. Die Felder sind: {fields}.</translation>
    </message>
    <message>
      <source>'{name}' has no field billed_m2 or billed_ft2. Set `previous` to the parcels with fees from an earlier run.</source>
      <translation>'{name}' hat kein Feld billed_m2 oder billed_ft2. Setzen Sie `previous` auf die Flurstücke mit Gebühren aus einem früheren Lauf.</translation>
    </message>
    <message>
      <source>'{name}' has no outlines. Set `key` to a field that names a parcel in both years.</source>
      <translation>'{name}' hat keine Umrisse. Setzen Sie `key` auf ein Feld, das ein Flurstück in beiden Jahren bezeichnet.</translation>
    </message>
    <message>
      <source>'{name}' has no placemark in a folder that is named after a zone. Choose the `field` that holds the zone.</source>
      <translation>'{name}' hat keine Ortsmarke in einem Ordner, der nach einer Zone benannt ist. Wählen Sie als `field` das Feld mit der Zone.</translation>
    </message>
    <message>
      <source>'{name}' has no polygon on the image. Check the layer and its CRS.</source>
      <translation>'{name}' hat kein Polygon auf dem Bild. Prüfen Sie den Layer und sein KBS.</translation>
    </message>
    <message>
      <source>'{name}' has only one class, so it cannot show false alarms.</source>
      <translation>'{name}' hat nur eine Klasse und kann daher keine Fehlalarme zeigen.</translation>
    </message>
    <message>
      <source>'{name}' has points over {limit:,.0f} km from the others. Check its CRS.</source>
      <translation>'{name}' hat Punkte, die über {limit:,.0f} km von den übrigen entfernt sind. Prüfen Sie das KBS.</translation>
    </message>
    <message>
      <source>'{name}' has the classes {found}, but the map has {expected}. Give a reference, or a `field`, with the map's values or names.</source>
      <translation>'{name}' hat die Klassen {found}, die Karte aber {expected}. Geben Sie eine Referenz oder ein `field` mit den Werten oder Namen der Karte an.</translation>
    </message>
    <message>
      <source>'{name}' has the classes {found}, which no source has. Check `field`.</source>
      <translation>'{name}' hat die Klassen {found}, die in keiner Quelle vorkommen. Prüfen Sie `field`.</translation>
    </message>
    <message>
      <source>'{name}' has the key '{value}' twice. Give `previous` as a layer with outlines, or choose another `key`.</source>
      <translation>'{name}' enthält den Schlüssel '{value}' zweimal. Geben Sie `previous` als Layer mit Umrissen an oder wählen Sie für `key` ein anderes Feld.</translation>
    </message>
    <message>
      <source>'{name}' has waveforms of several scanner channels, which cannot be written as LAZ without loss. Convert it to LAS, and filter that.</source>
      <translation>'{name}' hat Wellenformen mehrerer Scannerkanäle, die sich nicht verlustfrei als LAZ schreiben lassen. Wandeln Sie die Datei in LAS um und filtern Sie diese.</translation>
    </message>
    <message>
      <source>'{name}' has {found} bands, but `bands` gives {given} different names. Name each band once, in order.</source>
      <translation>'{name}' hat {found} Bänder, `bands` nennt aber {given} verschiedene Namen. Nennen Sie jedes Band einmal, der Reihe nach.</translation>
    </message>
    <message>
      <source>'{name}' has {found} bands, but needs one for each of the {expected} classes.</source>
      <translation>'{name}' hat {found} Bänder, braucht aber eines für jede der {expected} Klassen.</translation>
    </message>
    <message>
      <source>'{name}' has {found} bands, but one is expected. Check that it is the right layer, or save the band that you mean as a raster of its own.</source>
      <translation>'{name}' hat {found} Bänder, erwartet wird aber eines. Prüfen Sie, ob es der richtige Layer ist, oder speichern Sie das gewünschte Band als eigenes Raster.</translation>
    </message>
    <message>
      <source>'{name}' holds '{value}', which is no Local Climate Zone. Write zones as 1 to 17, as 1 to 10 and A to G, or with 101 to 107.</source>
      <translation>'{name}' enthält '{value}'. Das ist keine lokale Klimazone. Schreiben Sie Zonen als 1 bis 17, als 1 bis 10 und A bis G oder mit 101 bis 107.</translation>
    </message>
    <message>
      <source>'{name}' holds '{value}'. A correction of this map is one of: {options}.</source>
      <translation>'{name}' enthält '{value}'. Als Korrektur dieser Karte sind möglich: {options}.</translation>
    </message>
    <message>
      <source>'{name}' holds no data here.</source>
      <translation>'{name}' enthält hier keine Daten.</translation>
    </message>
    <message>
      <source>'{name}' holds no geometry.</source>
      <translation>'{name}' enthält keine Geometrie.</translation>
    </message>
    <message>
      <source>'{name}' holds no polygon.</source>
      <translation>'{name}' enthält kein Polygon.</translation>
    </message>
    <message>
      <source>'{name}' holds no such layer. Its layers are: {layers}.</source>
      <translation>'{name}' enthält keinen solchen Layer. Die Layer sind: {layers}.</translation>
    </message>
    <message>
      <source>'{name}' holds only noise.</source>
      <translation>'{name}' enthält nur Rauschen.</translation>
    </message>
    <message>
      <source>'{name}' holds only points or lines. Give polygons, a CAD file, or a layer of nothing but closed outlines.</source>
      <translation>'{name}' enthält nur Punkte oder Linien. Geben Sie Polygone, eine CAD-Datei oder einen Layer nur aus geschlossenen Umrissen an.</translation>
    </message>
    <message>
      <source>'{name}' holds points. Choose the `field` with their class.</source>
      <translation>'{name}' enthält Punkte. Wählen Sie als `field` das Feld mit ihrer Klasse.</translation>
    </message>
    <message>
      <source>'{name}' holds several layers, which would be lost. Choose a new file.</source>
      <translation>'{name}' enthält mehrere Layer, die verloren gingen. Wählen Sie eine neue Datei.</translation>
    </message>
    <message>
      <source>'{name}' holds text in another encoding, such as '{value}'. Save it as UTF-8, or set the encoding in the layer's properties. On a command line, follow a shapefile's path with its encoding, like this: |option:ENCODING=CP1252</source>
      <translation>'{name}' enthält Text in einer anderen Kodierung, etwa '{value}'. Speichern Sie die Datei als UTF-8, oder stellen Sie die Kodierung in den Layereigenschaften ein. Auf der Kommandozeile hängen Sie die Kodierung so an den Pfad eines Shapefiles: |option:ENCODING=CP1252</translation>
    </message>
    <message>
      <source>'{name}' holds text that has lost characters, such as '{value}', so that different values may look alike. Correct them, or get the data again from its source.</source>
      <translation>'{name}' enthält Text, dem Zeichen fehlen, etwa '{value}', sodass verschiedene Werte gleich aussehen können. Korrigieren Sie sie, oder beziehen Sie die Daten erneut von ihrer Quelle.</translation>
    </message>
    <message>
      <source>'{name}' holds {count} products. Choose one.</source>
      <translation>'{name}' enthält {count} Produkte. Wählen Sie eines.</translation>
    </message>
    <message>
      <source>'{name}' holds {found:g}, so it is no mask of 0 and 1. For a map of classes, name the impervious ones in `impervious`, or give `runoff` a factor for each.</source>
      <translation>'{name}' enthält {found:g} und ist daher keine Maske aus 0 und 1. Nennen Sie für eine Klassenkarte die versiegelten Klassen in `impervious` oder geben Sie in `runoff` jeder einen Beiwert.</translation>
    </message>
    <message>
      <source>'{name}' holds {found:g}, so it is no mask of 0 and 1. Set the buildings' `value`.</source>
      <translation>'{name}' enthält {found:g} und ist daher keine Maske aus 0 und 1. Geben Sie in `value` den Wert der Gebäude an.</translation>
    </message>
    <message>
      <source>'{name}' holds {value}, which is no class. Classes are whole numbers or text.</source>
      <translation>'{name}' enthält {value}. Das ist keine Klasse. Klassen sind ganze Zahlen oder Text.</translation>
    </message>
    <message>
      <source>'{name}' is a Deepness model, but only those for segmentation that state their resolution can be used.</source>
      <translation>'{name}' ist ein Deepness-Modell. Nutzbar sind aber nur Segmentierungsmodelle, die ihre Auflösung angeben.</translation>
    </message>
    <message>
      <source>'{name}' is a model of building use. Use it in 'Predict building use'.</source>
      <translation>'{name}' ist ein Modell der Gebäudenutzung. Verwenden Sie es in 'Gebäudenutzung vorhersagen'.</translation>
    </message>
    <message>
      <source>'{name}' is a mosaic of {count} tiles.</source>
      <translation>'{name}' ist ein Mosaik aus {count} Kacheln.</translation>
    </message>
    <message>
      <source>'{name}' is a raw band of a satellite product, whose values have an offset. Give the result of 'Stack a satellite product' instead.</source>
      <translation>'{name}' ist ein Rohband eines Satellitenprodukts, dessen Werte einen Versatz haben. Geben Sie stattdessen das Ergebnis von 'Satellitenprodukt stapeln' an.</translation>
    </message>
    <message>
      <source>'{name}' is a web or virtual layer, whose values cannot be read. Export it to a GeoTIFF first.</source>
      <translation>'{name}' ist ein Web-Layer oder virtueller Layer, dessen Werte nicht lesbar sind. Exportieren Sie ihn zuerst als GeoTIFF.</translation>
    </message>
    <message>
      <source>'{name}' is an ONNX file, but no Urban Fabric model. Choose a file that one of the training algorithms wrote, or one for Deepness.</source>
      <translation>'{name}' ist eine ONNX-Datei, aber kein Modell von Urban Fabric. Wählen Sie eine Datei aus einem der Trainingsalgorithmen oder eine für Deepness.</translation>
    </message>
    <message>
      <source>'{name}' is no Sentinel-2 L1C or L2A product, nor one of Landsat 4 to 9 in Collection 2. Choose the archive, its folder, or its MTD_MSIL*.xml or *_MTL file.</source>
      <translation>'{name}' ist weder ein Produkt von Sentinel-2 (L1C oder L2A) noch eines von Landsat 4 bis 9 aus Collection 2. Wählen Sie das Archiv, seinen Ordner oder seine Datei MTD_MSIL*.xml oder *_MTL.</translation>
    </message>
    <message>
      <source>'{name}' is no regular XYZ grid. Sort its lines by y and then by x, or grid the points with GDAL's 'Grid' algorithms. ({cause})</source>
      <translation>'{name}' ist kein regelmäßiges XYZ-Gitter. Sortieren Sie die Zeilen nach y und dann nach x, oder rastern Sie die Punkte mit den 'Gitter'-Algorithmen von GDAL. ({cause})</translation>
    </message>
    <message>
      <source>'{name}' is not a georeferenced raster, so its cell size is unknown. Georeference it first.</source>
      <translation>'{name}' ist kein georeferenziertes Raster, daher ist die Zellgröße unbekannt. Georeferenzieren Sie es zuerst.</translation>
    </message>
    <message>
      <source>'{name}' labels no building that has a prediction.</source>
      <translation>'{name}' enthält kein Label für ein Gebäude mit Vorhersage.</translation>
    </message>
    <message>
      <source>'{name}' labels no cell that has data. Check that it overlaps the raster, and its CRS.</source>
      <translation>'{name}' enthält kein Label für eine Zelle mit Daten. Prüfen Sie die Überlappung mit dem Raster und das KBS.</translation>
    </message>
    <message>
      <source>'{name}' lacks the bands {missing}. It has: {found}.</source>
      <translation>In '{name}' fehlen die Bänder {missing}. Vorhanden sind: {found}.</translation>
    </message>
    <message>
      <source>'{name}' lacks the field 'decision' or 'reg_link'. Give the changes as 'Find building changes' wrote them, not their parts. Changes from an earlier version must be found again.</source>
      <translation>'{name}' fehlt das Feld 'decision' oder 'reg_link'. Geben Sie die Änderungen so an, wie 'Gebäudeänderungen finden' sie geschrieben hat, nicht deren Teile. Änderungen aus einer früheren Version müssen neu ermittelt werden.</translation>
    </message>
    <message>
      <source>'{name}' lacks {count} of the {total} keys, such as {keys}. The field 'sources' tells how many sources each row had.</source>
      <translation>In '{name}' fehlen {count} der {total} Schlüssel, etwa {keys}. Das Feld 'sources' sagt, wie viele Quellen jede Zeile hatte.</translation>
    </message>
    <message>
      <source>'{name}' lies far from '{register}'. Check their CRS.</source>
      <translation>'{name}' liegt weit von '{register}' entfernt. Prüfen Sie das KBS beider Layer.</translation>
    </message>
    <message>
      <source>'{name}' looks grey or colour-infrared, and the network needs true colours. If it does have them, set `bands` to red,green,blue.</source>
      <translation>'{name}' sieht grau oder wie Farbinfrarot aus, das Netz braucht aber Echtfarben. Hat es doch welche, setzen Sie `bands` auf red,green,blue.</translation>
    </message>
    <message>
      <source>'{name}' makes maps. Use it in 'Apply a model'.</source>
      <translation>'{name}' erzeugt Karten. Verwenden Sie es in 'Modell anwenden'.</translation>
    </message>
    <message>
      <source>'{name}' must hold a probability from 0 to 1 wherever the map has a class. Choose the raster that was made with this map, or rescale it.</source>
      <translation>'{name}' muss überall dort eine Wahrscheinlichkeit von 0 bis 1 enthalten, wo die Karte eine Klasse hat. Wählen Sie das Raster, das mit dieser Karte erzeugt wurde, oder skalieren Sie es um.</translation>
    </message>
    <message>
      <source>'{name}' must hold classes in one band, or probabilities from 0 to 1.</source>
      <translation>'{name}' muss Klassen in einem Band oder Wahrscheinlichkeiten von 0 bis 1 enthalten.</translation>
    </message>
    <message>
      <source>'{name}' must hold values from 0 to 1.</source>
      <translation>'{name}' muss Werte von 0 bis 1 enthalten.</translation>
    </message>
    <message>
      <source>'{name}' needs longitudes and latitudes, but the layer has no CRS. Set `crs`, or write a GeoPackage.</source>
      <translation>'{name}' braucht Längen- und Breitengrade, aber der Layer hat kein KBS. Setzen Sie `crs`, oder schreiben Sie ein GeoPackage.</translation>
    </message>
    <message>
      <source>'{name}' seems to cover only a part of the survey. {count} buildings beyond it are not assessed. To set the limit yourself, give `area` or `extent`.</source>
      <translation>'{name}' scheint nur einen Teil des erfassten Gebiets abzudecken. {count} Gebäude außerhalb davon werden nicht bewertet. Um die Grenze selbst festzulegen, geben Sie `area` oder `extent` an.</translation>
    </message>
    <message>
      <source>'{name}' was drawn from another map or extent, so no areas are estimated. If it is a simple random sample of this ground, set `design` to random.</source>
      <translation>'{name}' wurde aus einer anderen Karte oder Ausdehnung gezogen, daher werden keine Flächen geschätzt. Ist es eine einfache Zufallsstichprobe dieses Gebiets, setzen Sie `design` auf random.</translation>
    </message>
    <message>
      <source>'{name}' was made against another register than '{register}', or its outlines or CRS have changed since, perhaps by an update. Give the register that was compared, or find the changes again.</source>
      <translation>'{name}' wurde mit einem anderen Kataster als '{register}' erstellt, oder dessen Umrisse oder KBS haben sich seitdem geändert, etwa durch eine Fortführung. Geben Sie das verglichene Kataster an, oder ermitteln Sie die Änderungen neu.</translation>
    </message>
    <message>
      <source>'{name}' was not written completely. The temporary folder has {free:,} MB of free space.</source>
      <translation>'{name}' wurde nicht vollständig geschrieben. Im temporären Ordner sind {free:,} MB frei.</translation>
    </message>
    <message>
      <source>'{name}' would have more rows than Excel opens. Write a GeoPackage or a CSV file.</source>
      <translation>'{name}' hätte mehr Zeilen, als Excel öffnet. Schreiben Sie ein GeoPackage oder eine CSV-Datei.</translation>
    </message>
    <message>
      <source>'{other}' and '{name}' cover the same ground with different points, as surveys of two years do. Choose a folder that holds only one of them, or if they are one survey, put them in the same folder.</source>
      <translation>'{other}' und '{name}' decken dasselbe Gebiet mit verschiedenen Punkten ab, wie Befliegungen aus zwei Jahren. Wählen Sie einen Ordner, der nur eine davon enthält, oder legen Sie beide in denselben Ordner, falls sie eine Befliegung sind.</translation>
    </message>
    <message>
      <source>'{other}' and '{name}' cover the same ground with different values, so they are no tiles of one raster. Choose a folder that holds only one of them.</source>
      <translation>'{other}' und '{name}' decken dasselbe Gebiet mit verschiedenen Werten ab und sind daher keine Kacheln desselben Rasters. Wählen Sie einen Ordner, der nur eine davon enthält.</translation>
    </message>
    <message>
      <source>'{other}' and '{name}' differ in their bands, so they are no tiles of one raster. Keep only those in the folder.</source>
      <translation>'{other}' und '{name}' unterscheiden sich in ihren Bändern und sind daher keine Kacheln desselben Rasters. Lassen Sie nur zusammengehörige Kacheln im Ordner.</translation>
    </message>
    <message>
      <source>'{other}' and '{name}' have different units by their bands or CRS. Convert one of them, or state the unit in the band of every tile.</source>
      <translation>'{other}' und '{name}' haben laut Bändern oder KBS verschiedene Einheiten. Rechnen Sie eine der Kacheln um, oder geben Sie die Einheit im Band jeder Kachel an.</translation>
    </message>
    <message>
      <source>'{other}' holds values up to {high:.4g} and '{name}' up to {low:.4g}, in another data type. Rescale one of them, or give its bands a scale.</source>
      <translation>'{other}' enthält Werte bis {high:.4g} und '{name}' bis {low:.4g}, in einem anderen Datentyp. Skalieren Sie eine der Kacheln um, oder geben Sie ihren Bändern einen Skalierungsfaktor.</translation>
    </message>
    <message>
      <source>'{path}' cannot be opened to take a layer. Choose a different file. ({cause})</source>
      <translation>'{path}' lässt sich nicht öffnen, um einen Layer aufzunehmen. Wählen Sie eine andere Datei. ({cause})</translation>
    </message>
    <message>
      <source>'{path}' cannot be written. Choose another folder. ({cause})</source>
      <translation>'{path}' kann nicht geschrieben werden. Wählen Sie einen anderen Ordner. ({cause})</translation>
    </message>
    <message>
      <source>'{path}' could not be renamed back to '{original}'. Rename it yourself. ({cause})</source>
      <translation>'{path}' ließ sich nicht wieder in '{original}' umbenennen. Benennen Sie die Datei selbst um. ({cause})</translation>
    </message>
    <message>
      <source>'{path}' has taken its new layers, and could not be changed back. ({cause})</source>
      <translation>'{path}' hat die neuen Layer aufgenommen und ließ sich nicht zurücksetzen. ({cause})</translation>
    </message>
    <message>
      <source>'{path}' holds no raster tiles.</source>
      <translation>'{path}' enthält keine Rasterkacheln.</translation>
    </message>
    <message>
      <source>'{path}' is a folder. Give a file name.</source>
      <translation>'{path}' ist ein Ordner. Geben Sie einen Dateinamen an.</translation>
    </message>
    <message>
      <source>'{path}' is a point cloud in a form that cannot be read. Unpack it or convert it to LAZ, or choose the other files in `points`.</source>
      <translation>'{path}' ist eine Punktwolke in einer Form, die nicht gelesen werden kann. Entpacken Sie sie, wandeln Sie sie in LAZ um, oder wählen Sie die anderen Dateien in `points`.</translation>
    </message>
    <message>
      <source>'{path}' is also an input or another output. Choose a different file.</source>
      <translation>'{path}' ist auch eine Eingabe oder eine andere Ausgabe. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
      <source>'{path}' is an earlier output, and is skipped.</source>
      <translation>'{path}' ist eine frühere Ausgabe und wird übersprungen.</translation>
    </message>
    <message>
      <source>'{path}' is from another run, and might be sent with these statements. Choose an empty folder.</source>
      <translation>'{path}' stammt aus einem anderen Lauf und könnte mit diesen Bescheiden verschickt werden. Wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
      <source>'{path}' is in use, so it cannot be replaced. Remove its layer from QGIS and close it in other programs, or choose a different file.</source>
      <translation>'{path}' wird verwendet und kann daher nicht ersetzt werden. Entfernen Sie den Layer aus QGIS und schließen Sie die Datei in anderen Programmen, oder wählen Sie eine andere Datei.</translation>
    </message>
    <message>
      <source>'{path}' is locked by a program that is using it. Save or discard the edits there, or choose a different file.</source>
      <translation>'{path}' ist von einem Programm gesperrt, das die Datei verwendet. Speichern oder verwerfen Sie dort die Änderungen, oder wählen Sie eine andere Datei.</translation>
    </message>
    <message>
      <source>'{path}' is no LAS, LAZ, COPC or ZIP file on this computer.</source>
      <translation>'{path}' ist keine LAS-, LAZ-, COPC- oder ZIP-Datei auf diesem Rechner.</translation>
    </message>
    <message>
      <source>'{path}' is no folder with photos.</source>
      <translation>'{path}' ist kein Ordner mit Fotos.</translation>
    </message>
    <message>
      <source>'{path}' is of a parcel that is not selected, and might be sent with these statements. Choose an empty folder, or set `reissue` to keep the others.</source>
      <translation>'{path}' gehört zu einem nicht gewählten Flurstück und könnte mit diesen Bescheiden versandt werden. Wählen Sie einen leeren Ordner, oder setzen Sie `reissue`, um die übrigen zu behalten.</translation>
    </message>
    <message>
      <source>'{path}' is read-only. Allow writing to it, or choose a different file.</source>
      <translation>'{path}' ist schreibgeschützt. Erlauben Sie das Schreiben, oder wählen Sie eine andere Datei.</translation>
    </message>
    <message>
      <source>'{path}' is skipped as a copy of '{twin}'.</source>
      <translation>'{path}' wird als Kopie von '{twin}' übersprungen.</translation>
    </message>
    <message>
      <source>'{path}' would be lost. Choose an empty folder.</source>
      <translation>'{path}' ginge verloren. Wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
      <source>1,234.56</source>
      <translation>1.234,56</translation>
    </message>
    <message>
      <source>3D model (CityJSON)</source>
      <translation>3D-Modell (CityJSON)</translation>
    </message>
    <message>
      <source>90 % range of the impervious area</source>
      <translation>90-%-Spanne der versiegelten Fläche</translation>
    </message>
    <message>
      <source>95 % interval</source>
      <translation>95-%-Intervall</translation>
    </message>
    <message>
      <source>A change can be real, an error in the register, or an error in the detection, such as a roof under a tree. Review them by the field “priority”, from 3 down to 1.</source>
      <translation>Eine Änderung kann echt sein, ein Fehler im Kataster oder ein Fehler der Erkennung, etwa ein Dach unter einem Baum. Prüfen Sie die Änderungen nach dem Feld „priority“, von 3 bis 1.</translation>
    </message>
    <message>
      <source>A file per band, instead of an image</source>
      <translation>Eine Datei je Band, statt eines Bildes</translation>
    </message>
    <message>
      <source>A folder of DSM tiles</source>
      <translation>Ordner mit DOM-Kacheln</translation>
    </message>
    <message>
      <source>A folder of DTM tiles</source>
      <translation>Ordner mit DGM-Kacheln</translation>
    </message>
    <message>
      <source>A folder of image tiles</source>
      <translation>Ordner mit Bildkacheln</translation>
    </message>
    <message>
      <source>A model file cannot hold these inputs and settings, so nothing was trained: {cause}. Change that setting, or check the CRS and the values of the inputs.</source>
      <translation>Eine Modelldatei kann diese Eingaben und Einstellungen nicht aufnehmen, daher wurde nichts trainiert: {cause}. Ändern Sie diese Einstellung, oder prüfen Sie das KBS und die Werte der Eingaben.</translation>
    </message>
    <message>
      <source>A model of these {count} images would take about {size:.1f} GB, and a model file holds at most 2 GB. Give at most {most} images, or turn `vote` off.</source>
      <translation>Ein Modell dieser {count} Bilder bräuchte etwa {size:.1f} GB, und eine Modelldatei fasst höchstens 2 GB. Geben Sie höchstens {most} Bilder an, oder schalten Sie `vote` aus.</translation>
    </message>
    <message>
      <source>A network for orthophotos learns from an image alone. Give no heights.</source>
      <translation>Ein Netz für Orthophotos lernt nur aus einem Bild. Geben Sie keine Höhen an.</translation>
    </message>
    <message>
      <source>A product of another date</source>
      <translation>Ein Produkt eines anderen Datums</translation>
    </message>
    <message>
      <source>A raster of classes, instead of a layer</source>
      <translation>Klassenraster, statt eines Layers</translation>
    </message>
    <message>
      <source>A sample `design` needs points as the reference.</source>
      <translation>Ein Stichprobenplan (`design`) braucht Punkte als Referenz.</translation>
    </message>
    <message>
      <source>A sample of '{name}' shows next to no wall or tree. Unless this is open country, it is a terrain model (DTM), and holds no buildings.</source>
      <translation>Eine Stichprobe von '{name}' zeigt fast keine Wand und keinen Baum. Wenn dies kein offenes Land ist, handelt es sich um ein Geländemodell (DGM), das keine Gebäude enthält.</translation>
    </message>
    <message>
      <source>A small forest, as the least important quarter of the variables is dropped again and again. The band holds half of the runs.</source>
      <translation>Ein kleiner Random Forest, bei dem immer wieder das unwichtigste Viertel der Variablen entfällt. Der Streifen umfasst die Hälfte der Läufe.</translation>
    </message>
    <message>
      <source>Above the tiers, one unit is {area}.</source>
      <translation>Oberhalb der Stufen entspricht eine Einheit {area}.</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Genauigkeit</translation>
    </message>
    <message>
      <source>Accuracy lost when it is shuffled</source>
      <translation>Genauigkeitsverlust beim Permutieren</translation>
    </message>
    <message>
      <source>Accuracy of built zones</source>
      <translation>Genauigkeit der bebauten Zonen</translation>
    </message>
    <message>
      <source>Accuracy over the runs</source>
      <translation>Genauigkeit über die Läufe</translation>
    </message>
    <message>
      <source>Accuracy report</source>
      <translation>Genauigkeitsbericht</translation>
    </message>
    <message>
      <source>Accuracy that you expect, %</source>
      <translation>Erwartete Genauigkeit, %</translation>
    </message>
    <message>
      <source>Add spectral indices</source>
      <translation>Spektralindizes hinzufügen</translation>
    </message>
    <message>
      <source>Added and lost parts</source>
      <translation>Hinzugekommene und weggefallene Teile</translation>
    </message>
    <message>
      <source>Address of a Dask scheduler, to use a cluster</source>
      <translation>Adresse eines Dask-Schedulers, um einen Cluster zu nutzen</translation>
    </message>
    <message>
      <source>Advised classifier</source>
      <translation>Empfohlener Klassifikator</translation>
    </message>
    <message>
      <source>Advised variables</source>
      <translation>Empfohlene Variablen</translation>
    </message>
    <message>
      <source>Agreement beyond chance; 0 is guessing</source>
      <translation>Übereinstimmung über den Zufall hinaus; 0 entspricht Raten</translation>
    </message>
    <message>
      <source>Agreement by size</source>
      <translation>Übereinstimmung nach Größe</translation>
    </message>
    <message>
      <source>Agreement of the votes</source>
      <translation>Übereinstimmung der Stimmen</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>All are scored on the same samples. The rest of this page is about the first.</source>
      <translation>Alle werden an denselben Stichproben bewertet. Der Rest dieser Seite gilt für den ersten.</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Alle Dateien (*)</translation>
    </message>
    <message>
      <source>All that follows is plain counts of the points. Where rare classes got extra points, they do not describe the map.</source>
      <translation>Alles Folgende beruht auf bloßen Zählungen der Punkte. Wenn seltene Klassen zusätzliche Punkte erhielten, beschreiben diese Zahlen nicht die Karte.</translation>
    </message>
    <message>
      <source>Also Dask, to use a cluster</source>
      <translation>Auch Dask, um einen Cluster zu nutzen</translation>
    </message>
    <message>
      <source>Also PyTorch, to train networks</source>
      <translation>Auch PyTorch, um Netze zu trainieren</translation>
    </message>
    <message>
      <source>An estimated {share:.1%} of the map is right, give or take {margin:.1%}.</source>
      <translation>Geschätzt sind {share:.1%} der Karte richtig, plus/minus {margin:.1%}.</translation>
    </message>
    <message>
      <source>Appending to a layer is not supported. Write to a new layer.</source>
      <translation>Das Anhängen an einen Layer wird nicht unterstützt. Schreiben Sie in einen neuen Layer.</translation>
    </message>
    <message>
      <source>Applies the changes whose 'decision' is accept, and writes a new register. Buildings keep their ids and fields, and whatever is undecided or rejected stays exactly as it is.
New buildings get new ids and a date, additions are snapped to their neighbours, and demolished buildings go to a layer of their own. Changes that were found in another register are refused.
Example: run 'Find building changes', set 'decision' in its rows and correct their outlines if you like, and choose that layer and your register here.</source>
      <translation>Übernimmt die Änderungen, deren 'decision' accept ist, und schreibt ein neues Kataster. Gebäude behalten ihre IDs und Felder, und was unentschieden oder abgelehnt ist, bleibt genau, wie es ist.
Neue Gebäude erhalten neue IDs und ein Datum, Zubauten werden an ihre Nachbarn angeschlossen, und abgerissene Gebäude kommen in einen eigenen Layer. Änderungen, die in einem anderen Kataster gefunden wurden, werden zurückgewiesen.
Beispiel: Führen Sie 'Gebäudeänderungen finden' aus, setzen Sie 'decision' in den Zeilen, korrigieren Sie bei Bedarf deren Umrisse, und wählen Sie hier diesen Layer und Ihr Kataster.</translation>
    </message>
    <message>
      <source>Apply a model</source>
      <translation>Modell anwenden</translation>
    </message>
    <message>
      <source>Architecture</source>
      <translation>Architektur</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Gebiet</translation>
    </message>
    <message>
      <source>Area in which the labels are complete</source>
      <translation>Gebiet, in dem die Labels vollständig sind</translation>
    </message>
    <message>
      <source>Area of one billing unit</source>
      <translation>Fläche einer Gebühreneinheit</translation>
    </message>
    <message>
      <source>Area of the parcel</source>
      <translation>Fläche des Flurstücks</translation>
    </message>
    <message>
      <source>Area that was surveyed, and that the register covers</source>
      <translation>Gebiet, das erfasst wurde und das das Kataster abdeckt</translation>
    </message>
    <message>
      <source>Area under the ROC curve</source>
      <translation>Fläche unter der ROC-Kurve</translation>
    </message>
    <message>
      <source>Aspect</source>
      <translation>Exposition</translation>
    </message>
    <message>
      <source>Assess a map</source>
      <translation>Karte bewerten</translation>
    </message>
    <message>
      <source>Assess a table</source>
      <translation>Tabelle bewerten</translation>
    </message>
    <message>
      <source>At cells of {size:.3g} m, `smoothing` can be at most {smoothing:.4g} m and `min_patch` at most {patch:.4g} m².</source>
      <translation>Bei Zellen von {size:.3g} m darf `smoothing` höchstens {smoothing:.4g} m und `min_patch` höchstens {patch:.4g} m² betragen.</translation>
    </message>
    <message>
      <source>At stake</source>
      <translation>Fraglicher Betrag</translation>
    </message>
    <message>
      <source>Average accuracy</source>
      <translation>Mittlere Genauigkeit</translation>
    </message>
    <message>
      <source>Balance the zones by</source>
      <translation>Zonen ausgleichen durch</translation>
    </message>
    <message>
      <source>Band</source>
      <translation>Band</translation>
    </message>
    <message>
      <source>Band width in cells, which sets the size</source>
      <translation>Bandbreite in Zellen, bestimmt die Größe</translation>
    </message>
    <message>
      <source>Bands to take, such as B04,B08 or red,nir (empty: the usual)</source>
      <translation>Zu verwendende Bänder, z. B. B04,B08 oder red,nir (leer: die üblichen)</translation>
    </message>
    <message>
      <source>Bars are over all held-out cells, and each dot is one fold.</source>
      <translation>Die Balken gelten für alle zurückgehaltenen Zellen. Jeder Punkt ist eine Teilmenge.</translation>
    </message>
    <message>
      <source>Billed</source>
      <translation>Berechnet</translation>
    </message>
    <message>
      <source>Billed area</source>
      <translation>Gebührenpflichtige Fläche</translation>
    </message>
    <message>
      <source>Billed last time</source>
      <translation>Zuletzt berechnet</translation>
    </message>
    <message>
      <source>Brier score</source>
      <translation>Brier-Score</translation>
    </message>
    <message>
      <source>Building changes</source>
      <translation>Gebäudeänderungen</translation>
    </message>
    <message>
      <source>Building mask</source>
      <translation>Gebäudemaske</translation>
    </message>
    <message>
      <source>Building use</source>
      <translation>Gebäudenutzung</translation>
    </message>
    <message>
      <source>Buildings</source>
      <translation>Gebäude</translation>
    </message>
    <message>
      <source>Buildings with heights</source>
      <translation>Gebäude mit Höhen</translation>
    </message>
    <message>
      <source>Built against natural</source>
      <translation>Bebaut gegenüber natürlich</translation>
    </message>
    <message>
      <source>By area</source>
      <translation>Nach Fläche</translation>
    </message>
    <message>
      <source>By building</source>
      <translation>Nach Gebäude</translation>
    </message>
    <message>
      <source>By cell</source>
      <translation>Nach Zelle</translation>
    </message>
    <message>
      <source>By class</source>
      <translation>Nach Klasse</translation>
    </message>
    <message>
      <source>CRS '{given}' is not known.</source>
      <translation>Das KBS '{given}' ist unbekannt.</translation>
    </message>
    <message>
      <source>CRS of inputs that have none</source>
      <translation>KBS für Eingaben ohne KBS</translation>
    </message>
    <message>
      <source>Can the probabilities be trusted?</source>
      <translation>Kann man den Wahrscheinlichkeiten trauen?</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was written.</source>
      <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
      <source>Cell size</source>
      <translation>Zellgröße</translation>
    </message>
    <message>
      <source>Cell size (empty: to suit the points)</source>
      <translation>Zellgröße (leer: passend zu den Punkten)</translation>
    </message>
    <message>
      <source>Cell size to resample to</source>
      <translation>Zellgröße für die Neuabtastung</translation>
    </message>
    <message>
      <source>Cells compared</source>
      <translation>Verglichene Zellen</translation>
    </message>
    <message>
      <source>Cells of {value:g} in '{name}' are taken as nodata.</source>
      <translation>Zellen mit {value:g} in '{name}' gelten als Leerwert.</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <source>Changed area, m²</source>
      <translation>Geänderte Fläche, m²</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Änderungen</translation>
    </message>
    <message>
      <source>Changes, with your decisions</source>
      <translation>Änderungen mit Ihren Entscheidungen</translation>
    </message>
    <message>
      <source>Check the connection, and that QGIS's Python has pip 22.2 or later. ({cause})</source>
      <translation>Prüfen Sie die Verbindung, und ob das Python von QGIS pip 22.2 oder neuer hat. ({cause})</translation>
    </message>
    <message>
      <source>Checking the image</source>
      <translation>Bild wird geprüft</translation>
    </message>
    <message>
      <source>Choose the `field` of '{name}' that holds the class.</source>
      <translation>Wählen Sie als `field` das Feld von '{name}', das die Klasse enthält.</translation>
    </message>
    <message>
      <source>Choose the `field` of the footprints that holds their use.</source>
      <translation>Wählen Sie als `field` das Feld der Grundrisse, das die Nutzung enthält.</translation>
    </message>
    <message>
      <source>Choose the `field` of the reference that holds the class.</source>
      <translation>Wählen Sie als `field` das Feld der Referenz, das die Klasse enthält.</translation>
    </message>
    <message>
      <source>CityJSON files (*.json)</source>
      <translation>CityJSON-Dateien (*.json)</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Klasse</translation>
    </message>
    <message>
      <source>Class '{name}' has no cell with data, and is left out.</source>
      <translation>Die Klasse '{name}' hat keine Zelle mit Daten und wird ausgelassen.</translation>
    </message>
    <message>
      <source>Class '{name}': {count} cells.</source>
      <translation>Klasse '{name}': {count} Zellen.</translation>
    </message>
    <message>
      <source>Class '{name}': {count} examples.</source>
      <translation>Klasse '{name}': {count} Beispiele.</translation>
    </message>
    <message>
      <source>Class field</source>
      <translation>Klassenfeld</translation>
    </message>
    <message>
      <source>Class field (empty: the polygons are buildings)</source>
      <translation>Klassenfeld (leer: die Polygone sind Gebäude)</translation>
    </message>
    <message>
      <source>Class map</source>
      <translation>Klassenkarte</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Klassen</translation>
    </message>
    <message>
      <source>Classes of each source that count</source>
      <translation>Berücksichtigte Klassen je Quelle</translation>
    </message>
    <message>
      <source>Classes that are roofs (empty: by their names)</source>
      <translation>Klassen, die Dächer sind (leer: nach ihren Namen)</translation>
    </message>
    <message>
      <source>Classifier</source>
      <translation>Klassifikator</translation>
    </message>
    <message>
      <source>Classifiers</source>
      <translation>Klassifikatoren</translation>
    </message>
    <message>
      <source>Classify land cover by pixel</source>
      <translation>Landbedeckung pixelweise klassifizieren</translation>
    </message>
    <message>
      <source>Classify land cover by segment</source>
      <translation>Landbedeckung segmentweise klassifizieren</translation>
    </message>
    <message>
      <source>Climate zones</source>
      <translation>Klimazonen</translation>
    </message>
    <message>
      <source>Close gaps to neighbours under</source>
      <translation>Lücken zu Nachbarn schließen unter</translation>
    </message>
    <message>
      <source>Cloth: distance between particles</source>
      <translation>Tuch: Abstand der Partikel</translation>
    </message>
    <message>
      <source>Cloth: follow steep slopes</source>
      <translation>Tuch: steilen Hängen folgen</translation>
    </message>
    <message>
      <source>Cloth: rigidness, 1 for steep to 3 for flat land</source>
      <translation>Tuch: Steifigkeit, 1 für steiles bis 3 für flaches Gelände</translation>
    </message>
    <message>
      <source>Coarse classes and what they hold, such as residential=house,apartment</source>
      <translation>Oberklassen und ihr Inhalt, z. B. residential=house,apartment</translation>
    </message>
    <message>
      <source>Compare sources for climate zones</source>
      <translation>Quellen für Klimazonen vergleichen</translation>
    </message>
    <message>
      <source>Compare three classifiers in the report</source>
      <translation>Drei Klassifikatoren im Bericht vergleichen</translation>
    </message>
    <message>
      <source>Compare variables</source>
      <translation>Variablen vergleichen</translation>
    </message>
    <message>
      <source>Compares a class map with a reference, cell by cell, and gives the confusion matrix, the usual scores with intervals, and a map of the errors. With the map's probability raster it adds the ROC curve.
Example: choose a building mask, and as the reference the footprints of a register. Only the ground among the footprints is assessed, unless you give an area.
With points from 'Draw sample points' it also estimates each class's true area.</source>
      <translation>Vergleicht eine Klassenkarte Zelle für Zelle mit einer Referenz. Liefert die Konfusionsmatrix, die üblichen Gütemaße mit Intervallen und eine Fehlerkarte. Mit dem Wahrscheinlichkeitsraster der Karte kommt die ROC-Kurve hinzu.
Beispiel: Wählen Sie eine Gebäudemaske und als Referenz die Grundrisse eines Katasters. Wenn Sie kein Gebiet angeben, wird nur der Bereich um die Grundrisse bewertet.
Mit Punkten aus 'Stichprobenpunkte ziehen' wird auch die wahre Fläche jeder Klasse geschätzt.</translation>
    </message>
    <message>
      <source>Compares detected buildings with a register, and lists what is new, demolished, extended or reduced. A building is lost only where the DSM shows it gone. If something stands there, or it was not surveyed, it is 'not assessable'. A shift of the whole register is removed first. With an earlier DSM, it also finds buildings that were raised or lowered.
Example: choose the output of 'Extract buildings', your register, and the DSM that they were extracted from. Review the rows by their priority, from 3 down to 1, set the field 'decision' to accept or reject, and run 'Update a register'.</source>
      <translation>Vergleicht erkannte Gebäude mit einem Kataster und listet auf, was neu, abgerissen, erweitert oder verkleinert ist. Ein Gebäude gilt nur dort als weggefallen, wo das DOM es zeigt. Steht dort etwas oder wurde es nicht erfasst, ist es 'not assessable' (nicht bewertbar). Ein Versatz des ganzen Katasters wird zuerst herausgerechnet. Mit einem früheren DOM werden auch Gebäude gefunden, die höher oder niedriger geworden sind.
Beispiel: Wählen Sie die Ausgabe von 'Gebäude extrahieren', Ihr Kataster und das DOM, aus dem die Gebäude extrahiert wurden. Prüfen Sie die Zeilen nach ihrer Priorität, von 3 bis 1, setzen Sie das Feld 'decision' auf accept oder reject, und führen Sie 'Kataster fortführen' aus.</translation>
    </message>
    <message>
      <source>Compares the predicted and the true class in each row of a layer or table, and gives the confusion matrix and the usual scores with intervals.
Example: choose the result of 'Predict building use', with 'class' as predicted and your register's field as the reference.</source>
      <translation>Vergleicht in jeder Zeile eines Layers oder einer Tabelle die vorhergesagte mit der wahren Klasse. Liefert die Konfusionsmatrix und die üblichen Gütemaße mit Intervallen.
Beispiel: Wählen Sie das Ergebnis von 'Gebäudenutzung vorhersagen', mit 'class' als Vorhersage und dem Feld Ihres Katasters als Referenz.</translation>
    </message>
    <message>
      <source>Comparing</source>
      <translation>Vergleich läuft</translation>
    </message>
    <message>
      <source>Comparison of variables</source>
      <translation>Vergleich der Variablen</translation>
    </message>
    <message>
      <source>Completeness</source>
      <translation>Vollständigkeit</translation>
    </message>
    <message>
      <source>Completeness is the share of the register's buildings that were detected. The others were missed or are demolished, and only what the survey or the detection did not cover is left out. Correctness is the share of the detections that lie mostly on the register.</source>
      <translation>Die Vollständigkeit ist der Anteil der Katastergebäude, die erkannt wurden. Die übrigen wurden übersehen oder sind abgerissen; ausgelassen wird nur, was die Erfassung oder die Erkennung nicht abdeckt. Die Korrektheit ist der Anteil der Erkennungen, die überwiegend auf Katastergebäuden liegen.</translation>
    </message>
    <message>
      <source>Computes indices of vegetation, water, soil and built-up land, each as a named band. VARI, GLI, NGRDI and RGBVI need only red, green and blue. EVI and NBAI need reflectance from 0 to 1.
Example: choose the result of 'Stack a satellite product', and tick NDVI and NDBI.</source>
      <translation>Berechnet Indizes für Vegetation, Wasser, Boden und Bebauung, jeden als benanntes Band. VARI, GLI, NGRDI und RGBVI brauchen nur Rot, Grün und Blau. EVI und NBAI brauchen Reflexionsgrade von 0 bis 1.
Beispiel: Wählen Sie das Ergebnis von 'Satellitenprodukt stapeln' und kreuzen Sie NDVI und NDBI an.</translation>
    </message>
    <message>
      <source>Computes the vegetation index (near infrared - red) / (near infrared + red), and if you like a mask of the cells that reach a threshold.
Example: choose a four-band orthophoto. If its bands have no names, pick the two.</source>
      <translation>Berechnet den Vegetationsindex (nahes Infrarot - Rot) / (nahes Infrarot + Rot) und auf Wunsch eine Maske der Zellen, die einen Schwellenwert erreichen.
Beispiel: Wählen Sie ein Orthophoto mit vier Bändern. Haben die Bänder keine Namen, wählen Sie die beiden aus.</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Konfidenz</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Konfusionsmatrix</translation>
    </message>
    <message>
      <source>Coordinates are in {crs}.</source>
      <translation>Die Koordinaten sind in {crs}.</translation>
    </message>
    <message>
      <source>Corrections</source>
      <translation>Korrekturen</translation>
    </message>
    <message>
      <source>Corrections applied</source>
      <translation>Berücksichtigte Korrekturen</translation>
    </message>
    <message>
      <source>Corrections to the map</source>
      <translation>Korrekturen der Karte</translation>
    </message>
    <message>
      <source>Correctness</source>
      <translation>Korrektheit</translation>
    </message>
    <message>
      <source>Cost of a training error (C)</source>
      <translation>Kosten eines Trainingsfehlers (C)</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Anzahl</translation>
    </message>
    <message>
      <source>Counted as impervious</source>
      <translation>Als versiegelt gezählt</translation>
    </message>
    <message>
      <source>Counted as pervious</source>
      <translation>Als unversiegelt gezählt</translation>
    </message>
    <message>
      <source>Counts a similar zone as nearly right; always answering LCZ 6 scores about 0.7</source>
      <translation>Zählt eine ähnliche Zone als fast richtig; immer LCZ 6 zu antworten ergibt etwa 0,7</translation>
    </message>
    <message>
      <source>Covers</source>
      <translation>Abdeckung</translation>
    </message>
    <message>
      <source>Credit in %, or exemption</source>
      <translation>Ermäßigung in % oder Befreiung</translation>
    </message>
    <message>
      <source>Credit of {percent} %</source>
      <translation>Ermäßigung von {percent} %</translation>
    </message>
    <message>
      <source>Credits and exemptions</source>
      <translation>Ermäßigungen und Befreiungen</translation>
    </message>
    <message>
      <source>Currency, such as $ or EUR</source>
      <translation>Währung, z. B. $ oder EUR</translation>
    </message>
    <message>
      <source>Cuts an image into segments, learns your classes from their colour, texture, shape and heights, and maps them. The map has clean edges and no speckle. Red, green and blue are enough.
Example: choose an orthophoto, the DSM if you have one, and polygons of each class. 'Compare variables' tells which variables your data needs.</source>
      <translation>Zerlegt ein Bild in Segmente, lernt Ihre Klassen aus deren Farbe, Textur, Form und Höhen und kartiert sie. Die Karte hat saubere Kanten und keine Sprenkel. Rot, Grün und Blau genügen.
Beispiel: Wählen Sie ein Orthophoto, falls vorhanden das DOM, und Polygone jeder Klasse. 'Variablen vergleichen' zeigt, welche Variablen Ihre Daten brauchen.</translation>
    </message>
    <message>
      <source>Cuts an image into small patches of like colour. They grow from the calmest cells, or from a lattice with SLIC. The raster numbers them, and the polygons carry their means.
Example: choose an orthophoto. A larger band width gives larger segments.</source>
      <translation>Zerlegt ein Bild in kleine Flächen ähnlicher Farbe. Sie wachsen von den homogensten Zellen aus, bei SLIC von einem Gitter. Das Raster nummeriert sie, und die Polygone tragen ihre Mittelwerte.
Beispiel: Wählen Sie ein Orthophoto. Eine größere Bandbreite ergibt größere Segmente.</translation>
    </message>
    <message>
      <source>Date of the changes, such as 2026-03-31 (empty: today)</source>
      <translation>Datum der Änderungen, etwa 2026-03-31 (leer: heute)</translation>
    </message>
    <message>
      <source>Demolished</source>
      <translation>Abgerissen</translation>
    </message>
    <message>
      <source>Depth that bands are cut to</source>
      <translation>Bittiefe, auf die Bänder reduziert werden</translation>
    </message>
    <message>
      <source>Describe a model</source>
      <translation>Modell beschreiben</translation>
    </message>
    <message>
      <source>Design</source>
      <translation>Stichprobenplan</translation>
    </message>
    <message>
      <source>Detected</source>
      <translation>Erkannt</translation>
    </message>
    <message>
      <source>Detected buildings</source>
      <translation>Erkannte Gebäude</translation>
    </message>
    <message>
      <source>Device: on a Mac, use CoreML, which is less exact</source>
      <translation>Gerät: auf einem Mac CoreML verwenden, das weniger genau ist</translation>
    </message>
    <message>
      <source>Device: use a GPU where there is one</source>
      <translation>Gerät: GPU nutzen, falls vorhanden</translation>
    </message>
    <message>
      <source>Differences of height in '{name}' are {ratio:.4g} times those in '{other}', so their units differ. `height_unit` applies to both: convert one with the raster calculator, or leave '{other}' out.</source>
      <translation>Höhenunterschiede in '{name}' sind das {ratio:.4g}-Fache derer in '{other}', die Einheiten sind also verschieden. `height_unit` gilt für beide: Rechnen Sie eines mit dem Rasterrechner um, oder lassen Sie '{other}' weg.</translation>
    </message>
    <message>
      <source>Differences of height in '{name}' are {ratio:.4g} times those in '{other}'. It is taken to be in another unit, and converted.</source>
      <translation>Höhenunterschiede in '{name}' sind das {ratio:.4g}-Fache derer in '{other}'. Es wird eine andere Einheit angenommen und umgerechnet.</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>Abstand</translation>
    </message>
    <message>
      <source>Distance within a pair, in cells</source>
      <translation>Abstand innerhalb eines Paars, in Zellen</translation>
    </message>
    <message>
      <source>Dividing shared ground</source>
      <translation>Gemeinsame Flächen werden aufgeteilt</translation>
    </message>
    <message>
      <source>Downloads DINOv2-small (88 MB) from the Hugging Face model hub. The ready network for orthophotos needs it. 'Install dependencies' does this too.
Example: on a computer without internet, choose a copy of model.safetensors from facebook/dinov2-small.</source>
      <translation>Lädt DINOv2-small (88 MB) vom Modell-Hub Hugging Face herunter. Das fertige Netz für Orthophotos braucht es. 'Abhängigkeiten installieren' tut das ebenfalls.
Beispiel: Wählen Sie auf einem Rechner ohne Internet eine Kopie von model.safetensors aus facebook/dinov2-small.</translation>
    </message>
    <message>
      <source>Downloads the Python packages that the other algorithms need, about 150 MB, into your QGIS profile. QGIS's own packages stay as they are, and if anything fails, nothing is changed. It also downloads the encoder for orthophotos, 88 MB.
Example: run it once as it is. Tick PyTorch only to train networks; using them does not need it, and it can take several GB.</source>
      <translation>Lädt die Python-Pakete, die die anderen Algorithmen brauchen, in Ihr QGIS-Profil herunter (etwa 150 MB). Die Pakete von QGIS bleiben unverändert. Schlägt etwas fehl, wird nichts geändert. Auch der Encoder für Orthophotos (88 MB) wird heruntergeladen.
Beispiel: Führen Sie den Algorithmus einmal mit den Vorgaben aus. Kreuzen Sie PyTorch nur an, um Netze zu trainieren. Zum Anwenden ist es nicht nötig, und es kann mehrere GB belegen.</translation>
    </message>
    <message>
      <source>Draw footprints</source>
      <translation>Gebäudegrundrisse zeichnen</translation>
    </message>
    <message>
      <source>Draw sample points</source>
      <translation>Stichprobenpunkte ziehen</translation>
    </message>
    <message>
      <source>Drawing footprints</source>
      <translation>Grundrisse werden gezeichnet</translation>
    </message>
    <message>
      <source>Draws random points on a class map, as many as an audit of a given precision needs.
Example: choose the impervious mask. Look at each point on the orthophoto and type its true class into the field 'reference'. 'Assess a map' then estimates the accuracy and the true area of each class, with intervals.</source>
      <translation>Zieht auf einer Klassenkarte so viele Zufallspunkte, wie eine Prüfung mit vorgegebener Genauigkeit braucht.
Beispiel: Wählen Sie die Versiegelungsmaske. Sehen Sie sich jeden Punkt im Orthophoto an und tragen Sie seine wahre Klasse in das Feld 'reference' ein. 'Karte bewerten' schätzt dann die Genauigkeit und die wahre Fläche jeder Klasse, mit Intervallen.</translation>
    </message>
    <message>
      <source>Each band of '{name}' needs the name of its class.</source>
      <translation>Jedes Band von '{name}' braucht den Namen seiner Klasse.</translation>
    </message>
    <message>
      <source>Each dot is one set with one classifier. The large dots and the table are the advised pair.</source>
      <translation>Jeder Punkt ist ein Variablensatz mit einem Klassifikator. Die großen Punkte und die Tabelle zeigen das empfohlene Paar.</translation>
    </message>
    <message>
      <source>Each of these places looks like much ground that the model is unsure about. The most helpful comes first.</source>
      <translation>Jeder dieser Orte ähnelt viel Fläche, bei der das Modell unsicher ist. Der hilfreichste steht zuerst.</translation>
    </message>
    <message>
      <source>Each point counts for the area that it was drawn from. The margins are 95 % intervals. They take the reference as true.</source>
      <translation>Jeder Punkt zählt für die Fläche, aus der er gezogen wurde. Die Fehlerspannen sind 95-%-Intervalle. Sie setzen voraus, dass die Referenz stimmt.</translation>
    </message>
    <message>
      <source>Each source is scored where it gives a class, and one with coarse classes by those, which is easier. Labels that a source was trained on flatter it. Accuracy on samples is not the accuracy of the whole map.</source>
      <translation>Jede Quelle wird dort bewertet, wo sie eine Klasse liefert. Eine Quelle mit Oberklassen wird an diesen gemessen, was leichter ist. Labels, mit denen eine Quelle trainiert wurde, schönen ihr Ergebnis. Die Genauigkeit an Stichproben ist nicht die Genauigkeit der ganzen Karte.</translation>
    </message>
    <message>
      <source>Each surface counts by its runoff factor.</source>
      <translation>Jede Oberfläche zählt mit ihrem Abflussbeiwert.</translation>
    </message>
    <message>
      <source>Earlier network to fine-tune</source>
      <translation>Früheres Netz zum Nachtrainieren</translation>
    </message>
    <message>
      <source>Earlier parcels whose outline no longer exists: {count}.</source>
      <translation>Frühere Flurstücke, deren Umriss nicht mehr besteht: {count}.</translation>
    </message>
    <message>
      <source>Earlier surface model</source>
      <translation>Früheres Oberflächenmodell</translation>
    </message>
    <message>
      <source>Elimination</source>
      <translation>Elimination</translation>
    </message>
    <message>
      <source>Error map</source>
      <translation>Fehlerkarte</translation>
    </message>
    <message>
      <source>Estimated accuracy of the whole map</source>
      <translation>Geschätzte Genauigkeit der ganzen Karte</translation>
    </message>
    <message>
      <source>Estimated area, ha</source>
      <translation>Geschätzte Fläche, ha</translation>
    </message>
    <message>
      <source>Estimates for the whole map</source>
      <translation>Schätzungen für die ganze Karte</translation>
    </message>
    <message>
      <source>Estimating the size</source>
      <translation>Größe wird geschätzt</translation>
    </message>
    <message>
      <source>Every pulse has one return, so the 3 bands of last returns are left out.</source>
      <translation>Jeder Puls hat nur ein Echo, daher entfallen die 3 Bänder der letzten Echos.</translation>
    </message>
    <message>
      <source>Everything is installed already.</source>
      <translation>Alles ist bereits installiert.</translation>
    </message>
    <message>
      <source>Exempt parcels</source>
      <translation>Befreite Flurstücke</translation>
    </message>
    <message>
      <source>Exemption</source>
      <translation>Befreiung</translation>
    </message>
    <message>
      <source>Extra layers</source>
      <translation>Zusatzlayer</translation>
    </message>
    <message>
      <source>Extra layers: rasters or polygons</source>
      <translation>Zusatzlayer: Raster oder Polygone</translation>
    </message>
    <message>
      <source>Extract buildings</source>
      <translation>Gebäude extrahieren</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>False alarms (1 - specificity)</source>
      <translation>Fehlalarme (1 - Spezifität)</translation>
    </message>
    <message>
      <source>Feature {id} of '{name}' has another '{key}' than its building in '{register}'. The changes were found in another register, or that field has been edited.</source>
      <translation>Objekt {id} von '{name}' hat in '{key}' einen anderen Wert als sein Gebäude in '{register}'. Die Änderungen wurden in einem anderen Kataster gefunden, oder das Feld wurde bearbeitet.</translation>
    </message>
    <message>
      <source>Feature {id} of '{name}' has the {field} '{given}'. It must be empty, or one of: {options}.</source>
      <translation>Objekt {id} von '{name}' hat in {field} den Wert '{given}'. Er muss leer sein oder einer von: {options}.</translation>
    </message>
    <message>
      <source>Feature {id} of '{name}' is accepted as a change to a building, but is linked to none. Decide on that building's own row, or set the status to new.</source>
      <translation>Objekt {id} von '{name}' ist als Änderung eines Gebäudes angenommen, aber mit keinem verknüpft. Entscheiden Sie in der Zeile dieses Gebäudes, oder setzen Sie den Status auf new.</translation>
    </message>
    <message>
      <source>Feature {id} of '{name}' is accepted, but has no outline. Save the changes in a format that holds polygons, such as a GeoPackage.</source>
      <translation>Objekt {id} von '{name}' ist angenommen, hat aber keinen Umriss. Speichern Sie die Änderungen in einem Format mit Polygonen, etwa als GeoPackage.</translation>
    </message>
    <message>
      <source>Feature {id} of '{name}' lies mostly on buildings that stay in the register. Accept their removal too, redraw it, or reject it.</source>
      <translation>Objekt {id} von '{name}' liegt überwiegend auf Gebäuden, die im Kataster bleiben. Nehmen Sie auch deren Entfernung an, zeichnen Sie es neu oder lehnen Sie es ab.</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Merkmale</translation>
    </message>
    <message>
      <source>Features {first} and {second} of '{name}' change the same building in different ways. Accept only one of them.</source>
      <translation>Die Objekte {first} und {second} von '{name}' ändern dasselbe Gebäude auf verschiedene Weise. Nehmen Sie nur eines davon an.</translation>
    </message>
    <message>
      <source>Fee</source>
      <translation>Gebühr</translation>
    </message>
    <message>
      <source>Fee before credit</source>
      <translation>Gebühr vor Ermäßigung</translation>
    </message>
    <message>
      <source>Fee for one unit</source>
      <translation>Gebühr je Einheit</translation>
    </message>
    <message>
      <source>Fees</source>
      <translation>Gebühren</translation>
    </message>
    <message>
      <source>Fees: {fee}.</source>
      <translation>Gebühren: {fee}.</translation>
    </message>
    <message>
      <source>Fetching the encoder</source>
      <translation>Encoder wird geladen</translation>
    </message>
    <message>
      <source>Fewest points in a class</source>
      <translation>Mindestzahl der Punkte je Klasse</translation>
    </message>
    <message>
      <source>Fewest units, if there is anything to bill</source>
      <translation>Mindestzahl der Einheiten, falls etwas abzurechnen ist</translation>
    </message>
    <message>
      <source>Field of the city, to leave each out in turn</source>
      <translation>Feld der Stadt, um jede reihum auszulassen</translation>
    </message>
    <message>
      <source>Field of the ids (empty: found by its name)</source>
      <translation>Feld der IDs (leer: am Namen erkannt)</translation>
    </message>
    <message>
      <source>Field that identifies a building</source>
      <translation>Feld, das ein Gebäude identifiziert</translation>
    </message>
    <message>
      <source>Field that identifies a footprint (empty: its id)</source>
      <translation>Feld, das einen Grundriss identifiziert (leer: seine ID)</translation>
    </message>
    <message>
      <source>Field that identifies a parcel</source>
      <translation>Feld, das ein Flurstück bezeichnet</translation>
    </message>
    <message>
      <source>Field that says 1, 0 or a class (empty: all are 1)</source>
      <translation>Feld mit 1, 0 oder einer Klasse (leer: alle sind 1)</translation>
    </message>
    <message>
      <source>Fields to print as the address, such as owner,street</source>
      <translation>Felder für die Anschrift, z. B. owner,street</translation>
    </message>
    <message>
      <source>File with the network's ImageNet weights</source>
      <translation>Datei mit den ImageNet-Gewichten des Netzes</translation>
    </message>
    <message>
      <source>Find building changes</source>
      <translation>Gebäudeänderungen finden</translation>
    </message>
    <message>
      <source>Find ground points</source>
      <translation>Bodenpunkte finden</translation>
    </message>
    <message>
      <source>Find the ground anew, even where points are classified</source>
      <translation>Boden neu bestimmen, auch wenn Punkte klassifiziert sind</translation>
    </message>
    <message>
      <source>Finding buildings</source>
      <translation>Gebäude werden gesucht</translation>
    </message>
    <message>
      <source>Finding the ground</source>
      <translation>Boden wird gesucht</translation>
    </message>
    <message>
      <source>Finding what is missing</source>
      <translation>Fehlendes wird ermittelt</translation>
    </message>
    <message>
      <source>Finds the buildings in a surface model, in point clouds or in an orthophoto, with no training data. Given both heights and an orthophoto, it weighs the two.
Example: choose a DSM with cells of 0.1 to 2 m, or LAS/LAZ tiles, or an orthophoto with cells of 0.05 to 0.6 m, and run.
Each footprint has straight walls, its area, its heights, its volume and the model's confidence. Joined houses are parted at their party walls, and along the boundaries of any parcels. The field 'block' tells which adjoin.
If the result is poor in your town, train a model on some of its buildings with 'Train a network (FCN)' and choose it as the model here. With an image alone, the fields of heights stay empty.</source>
      <translation>Findet die Gebäude in einem Oberflächenmodell, in Punktwolken oder in einem Orthophoto, ohne Trainingsdaten. Mit Höhen und Orthophoto werden beide gegeneinander abgewogen.
Beispiel: Wählen Sie ein DOM mit Zellen von 0,1 bis 2 m, LAS/LAZ-Kacheln oder ein Orthophoto mit Zellen von 0,05 bis 0,6 m, und starten Sie.
Jeder Grundriss hat gerade Wände und erhält Fläche, Höhen, Volumen und die Konfidenz des Modells. Aneinandergebaute Häuser werden an ihren Trennwänden und entlang der Grenzen etwaiger Flurstücke geteilt. Das Feld 'block' zeigt, welche aneinandergrenzen.
Ist das Ergebnis in Ihrer Stadt schlecht, trainieren Sie mit 'Netz trainieren (FCN)' ein Modell an einigen ihrer Gebäude und wählen Sie es hier als Modell. Mit einem Bild allein bleiben die Höhenfelder leer.</translation>
    </message>
    <message>
      <source>Finds the footprint that each geotagged photo shows: the first along its heading, or the nearest if it has none. Every photo gets a row, and 'status' tells how it went.
Example: choose the folder from a phone or a survey car, and your footprints. Check the lines of sight on the map, and give the result to 'Learn building use'.</source>
      <translation>Findet zu jedem Foto mit Geotag den Grundriss, den es zeigt: den ersten in Blickrichtung oder, wenn diese fehlt, den nächstgelegenen. Jedes Foto erhält eine Zeile, und 'status' nennt das Ergebnis.
Beispiel: Wählen Sie den Ordner von einem Smartphone oder Messfahrzeug und Ihre Grundrisse. Prüfen Sie die Sichtlinien auf der Karte und übergeben Sie das Ergebnis an 'Gebäudenutzung lernen'.</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Ordner</translation>
    </message>
    <message>
      <source>Folder for temporary files that its workers see</source>
      <translation>Ordner für temporäre Dateien, den seine Worker sehen</translation>
    </message>
    <message>
      <source>Folder of photos</source>
      <translation>Ordner mit Fotos</translation>
    </message>
    <message>
      <source>Folder of point clouds</source>
      <translation>Ordner mit Punktwolken</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>Teilmengen (Folds)</translation>
    </message>
    <message>
      <source>Footprints</source>
      <translation>Gebäudegrundrisse</translation>
    </message>
    <message>
      <source>For these labels and images, the classifier is: {name}.</source>
      <translation>Für diese Labels und Bilder ist der Klassifikator: {name}.</translation>
    </message>
    <message>
      <source>Found (sensitivity)</source>
      <translation>Gefunden (Sensitivität)</translation>
    </message>
    <message>
      <source>Found {count} buildings.</source>
      <translation>{count} Gebäude gefunden.</translation>
    </message>
    <message>
      <source>Furthest from the ground (empty: automatic)</source>
      <translation>Größter Abstand zum Boden (leer: automatisch)</translation>
    </message>
    <message>
      <source>Furthest from the mask (empty: 4 cells, at least 1.5 m)</source>
      <translation>Größter Abstand zur Maske (leer: 4 Zellen, mindestens 1,5 m)</translation>
    </message>
    <message>
      <source>Fuse by F1 rank</source>
      <translation>Nach F1-Rang fusionieren</translation>
    </message>
    <message>
      <source>Fuse by fuzzy rank</source>
      <translation>Nach Fuzzy-Rang fusionieren</translation>
    </message>
    <message>
      <source>Fuse by majority vote</source>
      <translation>Nach Mehrheit fusionieren</translation>
    </message>
    <message>
      <source>Fused layer</source>
      <translation>Fusionierter Layer</translation>
    </message>
    <message>
      <source>Fused map</source>
      <translation>Fusionierte Karte</translation>
    </message>
    <message>
      <source>Fusion</source>
      <translation>Fusion</translation>
    </message>
    <message>
      <source>Fusion needs two sources or more.</source>
      <translation>Die Fusion braucht mindestens zwei Quellen.</translation>
    </message>
    <message>
      <source>Fusion report</source>
      <translation>Fusionsbericht</translation>
    </message>
    <message>
      <source>Give `dsm` or `area`, so that what was not surveyed is not called demolished.</source>
      <translation>Geben Sie `dsm` oder `area` an, damit nicht Erfasstes nicht als abgerissen gilt.</translation>
    </message>
    <message>
      <source>Give `footprints`, or a folder of `photos`.</source>
      <translation>Geben Sie `footprints` oder in `photos` einen Ordner an.</translation>
    </message>
    <message>
      <source>Give `output` for `layers`, or `output_raster` for `rasters`.</source>
      <translation>Geben Sie `output` für `layers` an, oder `output_raster` für `rasters`.</translation>
    </message>
    <message>
      <source>Give an image, or either `dsm` or `ndsm`, as the model needs.</source>
      <translation>Geben Sie ein Bild oder entweder `dsm` oder `ndsm` an, je nachdem, was das Modell braucht.</translation>
    </message>
    <message>
      <source>Give both `minimum` and a larger `maximum`, or neither.</source>
      <translation>Geben Sie `minimum` und ein größeres `maximum` an oder keines von beiden.</translation>
    </message>
    <message>
      <source>Give either `dsm` or `ndsm`, or else point clouds.</source>
      <translation>Geben Sie entweder `dsm` oder `ndsm` oder aber Punktwolken an.</translation>
    </message>
    <message>
      <source>Give either `dsm` or `ndsm`, or point clouds, or an `image`.</source>
      <translation>Geben Sie `dsm`, `ndsm`, Punktwolken oder `image` an.</translation>
    </message>
    <message>
      <source>Give either {first} or {second}.</source>
      <translation>Geben Sie entweder {first} oder {second} an.</translation>
    </message>
    <message>
      <source>Give {name}.</source>
      <translation>Geben Sie {name} an.</translation>
    </message>
    <message>
      <source>Gives any footprints their ground, eaves and ridge height, their volume and their storeys, from a surface model or from point clouds. Their own fields and geometries are kept.
Example: choose your register and a DSM. For a 3D model of the town, choose a CityJSON file.</source>
      <translation>Gibt beliebigen Grundrissen ihre Gelände-, Trauf- und Firsthöhe, ihr Volumen und ihre Geschosszahl, aus einem Oberflächenmodell oder aus Punktwolken. Ihre eigenen Felder und Geometrien bleiben erhalten.
Beispiel: Wählen Sie Ihr Kataster und ein DOM. Für ein 3D-Modell der Stadt wählen Sie eine CityJSON-Datei.</translation>
    </message>
    <message>
      <source>Gives each footprint a class, a confidence and the probability of every class. Several photos of a building are combined. Where the source shows nothing, the fields are NULL.
Example: choose a model from 'Learn building use', all your footprints, and the kind of source that the model was trained on. Fuse the results of several sources afterwards.</source>
      <translation>Gibt jedem Grundriss eine Klasse, eine Konfidenz und die Wahrscheinlichkeit jeder Klasse. Mehrere Fotos eines Gebäudes werden kombiniert. Wo die Quelle nichts zeigt, sind die Felder NULL.
Beispiel: Wählen Sie ein Modell aus 'Gebäudenutzung lernen', alle Ihre Grundrisse und die Art von Quelle, mit der das Modell trainiert wurde. Fusionieren Sie danach die Ergebnisse mehrerer Quellen.</translation>
    </message>
    <message>
      <source>Grey levels</source>
      <translation>Graustufen</translation>
    </message>
    <message>
      <source>Gridding the points</source>
      <translation>Punkte werden gerastert</translation>
    </message>
    <message>
      <source>Grids a point cloud, extracts its buildings and compares them with your register.
Example: choose the folder of LAZ tiles and the register's footprints.</source>
      <translation>Rastert eine Punktwolke, extrahiert ihre Gebäude und vergleicht sie mit Ihrem Kataster.
Beispiel: Wählen Sie den Ordner mit den LAZ-Kacheln und die Grundrisse des Katasters.</translation>
    </message>
    <message>
      <source>Grids point clouds into a DSM without pits, a DTM, and what follows from them. The DTM comes from the points of class 2; files that have none are filtered first. Water and ground that was not surveyed stay nodata.
Example: choose all tiles of a survey, and tick the DTM and the nDSM too.</source>
      <translation>Rastert Punktwolken zu einem DOM ohne Löcher, einem DGM und den daraus abgeleiteten Rastern. Das DGM entsteht aus den Punkten der Klasse 2. Dateien ohne solche Punkte werden zuerst gefiltert. Wasser und nicht erfasstes Gelände behalten den Leerwert.
Beispiel: Wählen Sie alle Kacheln einer Befliegung und kreuzen Sie auch das DGM und das nDOM an.</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>HTML-Dateien (*.html)</translation>
    </message>
    <message>
      <source>Height above ground (nDSM)</source>
      <translation>Höhe über Grund (nDOM)</translation>
    </message>
    <message>
      <source>Height above ground (nDSM), instead of DSM and DTM</source>
      <translation>Höhe über Grund (nDOM), statt DOM und DGM</translation>
    </message>
    <message>
      <source>Height, m</source>
      <translation>Höhe, m</translation>
    </message>
    <message>
      <source>Heights of '{name}' are read in units of {metres:.7g} m.</source>
      <translation>Die Höhen von '{name}' werden in Einheiten von {metres:.7g} m gelesen.</translation>
    </message>
    <message>
      <source>Heights of '{name}' would reach {height:.0f} m, which no land does. Set `height_unit` to their unit, or declare the raster's nodata value.</source>
      <translation>Die Höhen von '{name}' würden {height:.0f} m erreichen, was kein Land tut. Setzen Sie `height_unit` auf ihre Einheit, oder geben Sie den Leerwert des Rasters an.</translation>
    </message>
    <message>
      <source>Hidden neurons</source>
      <translation>Verdeckte Neuronen</translation>
    </message>
    <message>
      <source>How common the classes are</source>
      <translation>Häufigkeit der Klassen</translation>
    </message>
    <message>
      <source>How much of everything else was kept out of the class</source>
      <translation>Wie viel von allem anderen aus der Klasse herausgehalten wurde</translation>
    </message>
    <message>
      <source>How much of the class was found: the producer's accuracy</source>
      <translation>Wie viel von der Klasse gefunden wurde: die Produzentengenauigkeit</translation>
    </message>
    <message>
      <source>How much of what was mapped as something else is right</source>
      <translation>Wie viel von dem, was als etwas anderes kartiert wurde, richtig ist</translation>
    </message>
    <message>
      <source>How much of what was mapped as the class is right: the user's accuracy</source>
      <translation>Wie viel von dem, was als die Klasse kartiert wurde, richtig ist: die Nutzergenauigkeit</translation>
    </message>
    <message>
      <source>How sure the model is</source>
      <translation>Wie sicher das Modell ist</translation>
    </message>
    <message>
      <source>How the points were drawn</source>
      <translation>Wie die Punkte gezogen wurden</translation>
    </message>
    <message>
      <source>How well the probabilities rank the class above the rest; 0.5 is guessing</source>
      <translation>Wie gut die Wahrscheinlichkeiten die Klasse vor den übrigen einordnen; 0,5 entspricht Raten</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>Image</source>
      <translation>Bild</translation>
    </message>
    <message>
      <source>Image bands</source>
      <translation>Bildbänder</translation>
    </message>
    <message>
      <source>Image from the points' colours</source>
      <translation>Bild aus den Farben der Punkte</translation>
    </message>
    <message>
      <source>Imagery</source>
      <translation>Bilddaten</translation>
    </message>
    <message>
      <source>Impervious area</source>
      <translation>Versiegelte Fläche</translation>
    </message>
    <message>
      <source>Impervious area per parcel</source>
      <translation>Versiegelte Fläche je Flurstück</translation>
    </message>
    <message>
      <source>Impervious classes (without labels: building,paved)</source>
      <translation>Versiegelte Klassen (ohne Labels: building,paved)</translation>
    </message>
    <message>
      <source>Impervious classes, such as road,building</source>
      <translation>Versiegelte Klassen, z. B. road,building</translation>
    </message>
    <message>
      <source>Impervious mask</source>
      <translation>Versiegelungsmaske</translation>
    </message>
    <message>
      <source>Impervious mask, or land cover</source>
      <translation>Versiegelungsmaske oder Landbedeckung</translation>
    </message>
    <message>
      <source>Importance</source>
      <translation>Wichtigkeit</translation>
    </message>
    <message>
      <source>In '{name}', the field '{key}' is empty or repeats in row {row}. Choose a `key` that tells the buildings apart.</source>
      <translation>In '{name}' ist das Feld '{key}' in Zeile {row} leer oder wiederholt einen Wert. Wählen Sie einen `key`, der die Gebäude unterscheidet.</translation>
    </message>
    <message>
      <source>In '{name}', the field '{key}' is empty or repeats. Choose another `key`.</source>
      <translation>In '{name}' ist das Feld '{key}' leer oder nicht eindeutig. Wählen Sie einen anderen `key`.</translation>
    </message>
    <message>
      <source>In `mapping`, a fine class has one coarse class and holds no other.</source>
      <translation>In `mapping` hat eine Unterklasse genau eine Oberklasse und enthält keine weitere Klasse.</translation>
    </message>
    <message>
      <source>In a forest on all variables. Those that say the same share their importance.</source>
      <translation>In einem Random Forest mit allen Variablen. Variablen mit gleicher Aussage teilen sich ihre Wichtigkeit.</translation>
    </message>
    <message>
      <source>In each row, the last two figures should be close. Where the second is lower, the model is surer than it should be.</source>
      <translation>In jeder Zeile sollten die letzten beiden Zahlen nahe beieinander liegen. Wo die zweite kleiner ist, ist sich das Modell zu sicher.</translation>
    </message>
    <message>
      <source>In the register</source>
      <translation>Im Kataster</translation>
    </message>
    <message>
      <source>Indices</source>
      <translation>Indizes</translation>
    </message>
    <message>
      <source>Indices (none: all that the bands allow)</source>
      <translation>Indizes (keine Auswahl: alle, die die Bänder erlauben)</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>Eingaben</translation>
    </message>
    <message>
      <source>Install dependencies</source>
      <translation>Abhängigkeiten installieren</translation>
    </message>
    <message>
      <source>Install the encoder for orthophotos</source>
      <translation>Encoder für Orthophotos installieren</translation>
    </message>
    <message>
      <source>Installed: {names}.</source>
      <translation>Installiert: {names}.</translation>
    </message>
    <message>
      <source>Installing</source>
      <translation>Installation läuft</translation>
    </message>
    <message>
      <source>Intersection over union</source>
      <translation>Schnitt durch Vereinigung (IoU)</translation>
    </message>
    <message>
      <source>Intervals come from resampling whole features or blocks, because neighbouring cells err together.</source>
      <translation>Die Intervalle entstehen durch wiederholtes Ziehen ganzer Objekte oder Blöcke, weil benachbarte Zellen oft gemeinsam falsch sind.</translation>
    </message>
    <message>
      <source>Is right for</source>
      <translation>Tatsächlich richtig</translation>
    </message>
    <message>
      <source>It has changed, or its last bill was rejected</source>
      <translation>Es hat sich verändert, oder sein letzter Bescheid wurde verworfen</translation>
    </message>
    <message>
      <source>It is not known which bands of '{name}' are red and near infrared, so there is no NDVI. If it has them, name all bands in order in `bands`, such as red,green,blue,nir or blue,green,red,nir.</source>
      <translation>Es ist unbekannt, welche Bänder von '{name}' Rot und nahes Infrarot sind, daher gibt es keinen NDVI. Falls das Bild sie hat, nennen Sie alle Bänder der Reihe nach in `bands`, etwa red,green,blue,nir oder blue,green,red,nir.</translation>
    </message>
    <message>
      <source>It tells {count} classes apart, and needs:</source>
      <translation>Es unterscheidet {count} Klassen und braucht:</translation>
    </message>
    <message>
      <source>Its boundary has moved</source>
      <translation>Seine Grenze hat sich verschoben</translation>
    </message>
    <message>
      <source>Its corrections have changed</source>
      <translation>Seine Korrekturen haben sich geändert</translation>
    </message>
    <message>
      <source>Its fee could differ by more than the tolerance</source>
      <translation>Seine Gebühr könnte um mehr als die Toleranz abweichen</translation>
    </message>
    <message>
      <source>Its file, if you have it (empty: download it)</source>
      <translation>Seine Datei, falls vorhanden (leer: herunterladen)</translation>
    </message>
    <message>
      <source>Its last bill was rejected</source>
      <translation>Sein letzter Bescheid wurde verworfen</translation>
    </message>
    <message>
      <source>Its share of common ground is in doubt</source>
      <translation>Sein Anteil an gemeinsamer Fläche ist fraglich</translation>
    </message>
    <message>
      <source>Its tier could differ</source>
      <translation>Seine Stufe könnte eine andere sein</translation>
    </message>
    <message>
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Labels</translation>
    </message>
    <message>
      <source>Land cover</source>
      <translation>Landbedeckung</translation>
    </message>
    <message>
      <source>Land cover, to tell roofs from paving</source>
      <translation>Landbedeckung, um Dächer von befestigten Flächen zu trennen</translation>
    </message>
    <message>
      <source>Last fee</source>
      <translation>Letzte Gebühr</translation>
    </message>
    <message>
      <source>Last layers to train</source>
      <translation>Zu trainierende letzte Schichten</translation>
    </message>
    <message>
      <source>Last year's parcels with fees</source>
      <translation>Flurstücke mit Gebühren des Vorjahres</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>Layer</translation>
    </message>
    <message>
      <source>Layers or tables of predictions</source>
      <translation>Layer oder Tabellen mit Vorhersagen</translation>
    </message>
    <message>
      <source>Learn building use</source>
      <translation>Gebäudenutzung lernen</translation>
    </message>
    <message>
      <source>Learns building use from photos, an orthophoto and LiDAR, and fuses the three. It needs PyTorch, and downloads ImageNet weights.
Example: choose footprints of which some have a use, and the three sources.</source>
      <translation>Lernt die Gebäudenutzung aus Fotos, einem Orthophoto und LiDAR und fusioniert die drei. Braucht PyTorch und lädt ImageNet-Gewichte herunter.
Beispiel: Wählen Sie Grundrisse, von denen einige eine Nutzung haben, und die drei Quellen.</translation>
    </message>
    <message>
      <source>Learns buildings from the edges around each cell (HOG), its height above the ground and its roughness, with a support vector machine. It needs no PyTorch.
Example: choose a DSM, and as labels the footprints of a part of the town. The ground among them is learnt as 'other'. With a class field, any classes are learnt.
The scores come from blocks that were held out of training. Use the model with 'Extract buildings' or 'Apply a model'.</source>
      <translation>Lernt Gebäude mit einer Support Vector Machine aus den Kanten um jede Zelle (HOG), ihrer Höhe über Grund und ihrer Rauigkeit. PyTorch ist nicht nötig.
Beispiel: Wählen Sie ein DOM und als Labels die Grundrisse eines Teils der Stadt. Der Bereich dazwischen wird als 'other' gelernt. Mit einem Klassenfeld werden beliebige Klassen gelernt.
Die Gütemaße stammen aus Blöcken, die vom Training zurückgehalten wurden. Verwenden Sie das Modell mit 'Gebäude extrahieren' oder 'Modell anwenden'.</translation>
    </message>
    <message>
      <source>Learns buildings from the edges around each cell (HOG), its height above the ground and its roughness, with an extreme learning machine. It needs no PyTorch.
Example: choose a DSM, and as labels the footprints of a part of the town. The ground among them is learnt as 'other'. With a class field, any classes are learnt.
The scores come from blocks that were held out of training. Use the model with 'Extract buildings' or 'Apply a model'.</source>
      <translation>Lernt Gebäude mit einer Extreme Learning Machine aus den Kanten um jede Zelle (HOG), ihrer Höhe über Grund und ihrer Rauigkeit. PyTorch ist nicht nötig.
Beispiel: Wählen Sie ein DOM und als Labels die Grundrisse eines Teils der Stadt. Der Bereich dazwischen wird als 'other' gelernt. Mit einem Klassenfeld werden beliebige Klassen gelernt.
Die Gütemaße stammen aus Blöcken, die vom Training zurückgehalten wurden. Verwenden Sie das Modell mit 'Gebäude extrahieren' oder 'Modell anwenden'.</translation>
    </message>
    <message>
      <source>Learns the 17 Local Climate Zones from your training areas and maps them at 100 m, on your own computer. Each image trains classifiers of its own, and all of them vote, so a cloud in one leaves the others to decide.
Example: choose a few results of 'Stack a satellite product' from different dates, and any layer of your WUDAPT KML file; all of its folders are read. Add OpenStreetMap buildings or heights as extra layers if you have them.</source>
      <translation>Lernt die 17 lokalen Klimazonen (Local Climate Zones) aus Ihren Trainingsgebieten und kartiert sie mit 100 m Auflösung auf Ihrem eigenen Rechner. Jedes Bild trainiert eigene Klassifikatoren, und alle stimmen ab. Bei einer Wolke in einem Bild entscheiden so die anderen.
Beispiel: Wählen Sie einige Ergebnisse von 'Satellitenprodukt stapeln' von verschiedenen Tagen und einen beliebigen Layer Ihrer WUDAPT-KML-Datei. Alle ihre Ordner werden gelesen. Fügen Sie, falls vorhanden, OpenStreetMap-Gebäude oder Höhen als Zusatzlayer hinzu.</translation>
    </message>
    <message>
      <source>Learns the use of buildings from those whose use you know, and from one source: matched photos, an orthophoto, or heights or LiDAR features. Footprints alone will do too.
Example: choose your footprints, the field with their use, and a DSM. Then run 'Predict building use' with the model. For OpenStreetMap's tags, type OSM as the tag map.
Photos and orthophotos train a network. That needs PyTorch, and downloads ImageNet weights (14 MB for MobileNetV2). Photos may also lie in a folder for each class.</source>
      <translation>Lernt die Nutzung von Gebäuden aus solchen mit bekannter Nutzung und aus einer Quelle: zugeordneten Fotos, einem Orthophoto oder Höhen bzw. LiDAR-Merkmalen. Auch Grundrisse allein genügen.
Beispiel: Wählen Sie Ihre Grundrisse, das Feld mit der Nutzung und ein DOM. Führen Sie dann 'Gebäudenutzung vorhersagen' mit dem Modell aus. Geben Sie für Tags aus OpenStreetMap OSM als Tag-Zuordnung ein.
Mit Fotos und Orthophotos wird ein Netz trainiert. Das braucht PyTorch und lädt ImageNet-Gewichte herunter (14 MB für MobileNetV2). Fotos können auch in einem Ordner je Klasse liegen.</translation>
    </message>
    <message>
      <source>Learns your classes from an image and maps them. It looks at each cell's bands and at its surroundings, and at heights and extra layers if you give them.
Example: choose an orthophoto, and as labels some twenty small polygons of each class, spread over the image, with the field that names the class.
The scores come from polygons that were held out of training. Use the model on other images of the same survey with 'Apply a model'.</source>
      <translation>Lernt Ihre Klassen aus einem Bild und kartiert sie. Betrachtet werden die Bänder und die Umgebung jeder Zelle sowie Höhen und Zusatzlayer, wenn Sie diese angeben.
Beispiel: Wählen Sie ein Orthophoto und als Labels etwa zwanzig kleine, über das Bild verteilte Polygone je Klasse, dazu das Feld mit der Klasse.
Die Gütemaße stammen aus Polygonen, die vom Training zurückgehalten wurden. Mit 'Modell anwenden' nutzen Sie das Modell für andere Bilder derselben Befliegung.</translation>
    </message>
    <message>
      <source>Least NDVI of vegetation</source>
      <translation>Kleinster NDVI für Vegetation</translation>
    </message>
    <message>
      <source>Length of the line of sight</source>
      <translation>Länge der Sichtlinie</translation>
    </message>
    <message>
      <source>Less impervious area</source>
      <translation>Weniger versiegelte Fläche</translation>
    </message>
    <message>
      <source>Let ten classifiers of each image vote</source>
      <translation>Zehn Klassifikatoren je Bild abstimmen lassen</translation>
    </message>
    <message>
      <source>Look at each on the image, draw a polygon of about {side:.3g} m there with its true class, and train again. Do so even where the model is right. If a square holds two classes, draw beside it.</source>
      <translation>Sehen Sie sich jeden im Bild an, zeichnen Sie dort ein Polygon von etwa {side:.3g} m mit seiner wahren Klasse und trainieren Sie erneut, auch wo das Modell recht hat. Enthält ein Quadrat zwei Klassen, zeichnen Sie daneben.</translation>
    </message>
    <message>
      <source>Looks around each cell</source>
      <translation>Betrachtete Umgebung jeder Zelle</translation>
    </message>
    <message>
      <source>Made with Urban Fabric.</source>
      <translation>Erstellt mit Urban Fabric.</translation>
    </message>
    <message>
      <source>Make LiDAR features</source>
      <translation>LiDAR-Merkmale erzeugen</translation>
    </message>
    <message>
      <source>Make a sample town</source>
      <translation>Beispielstadt erzeugen</translation>
    </message>
    <message>
      <source>Make surfaces</source>
      <translation>Höhenmodelle erzeugen</translation>
    </message>
    <message>
      <source>Making the terrain</source>
      <translation>Gelände wird erstellt</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Karte</translation>
    </message>
    <message>
      <source>Map Local Climate Zones</source>
      <translation>Lokale Klimazonen kartieren</translation>
    </message>
    <message>
      <source>Map for WRF</source>
      <translation>Karte für WRF</translation>
    </message>
    <message>
      <source>Map impervious surfaces</source>
      <translation>Versiegelte Flächen kartieren</translation>
    </message>
    <message>
      <source>Map land cover from an orthophoto</source>
      <translation>Landbedeckung aus einem Orthophoto kartieren</translation>
    </message>
    <message>
      <source>Map of disagreement</source>
      <translation>Karte der Abweichungen</translation>
    </message>
    <message>
      <source>Map of the source that won</source>
      <translation>Karte der ausschlaggebenden Quelle</translation>
    </message>
    <message>
      <source>Mapped area, ha</source>
      <translation>Kartierte Fläche, ha</translation>
    </message>
    <message>
      <source>Mapped as</source>
      <translation>Kartiert als</translation>
    </message>
    <message>
      <source>Mapping</source>
      <translation>Karte wird erstellt</translation>
    </message>
    <message>
      <source>Maps building, paved, bare, low vegetation, tree and water, with no training data.
Example: choose an orthophoto or a satellite image with red, green and blue, in cells of 0.05 to 0.6 m, and run. If you have heights of the same years, give them too: they make the buildings and the trees surer.
For other classes, or where the map is wrong in your town, draw a few samples and use 'Classify land cover by pixel', which builds on the same network.</source>
      <translation>Kartiert Gebäude, befestigte Flächen, offenen Boden, niedrige Vegetation, Bäume und Wasser, ohne Trainingsdaten.
Beispiel: Wählen Sie ein Orthophoto oder Satellitenbild mit Rot, Grün und Blau und Zellen von 0,05 bis 0,6 m, und starten Sie. Haben Sie Höhen aus denselben Jahren, geben Sie auch diese an: Gebäude und Bäume werden damit sicherer erkannt.
Für andere Klassen, oder wo die Karte in Ihrer Stadt falsch ist, zeichnen Sie einige Beispiele und verwenden Sie 'Landbedeckung pixelweise klassifizieren', das auf demselben Netz aufbaut.</translation>
    </message>
    <message>
      <source>Maps classes with a model file from any of the training algorithms.
Example: choose the model that you trained on one district, and the image or DSM of the whole town. Give what the model was trained with; 'Describe a model' tells.</source>
      <translation>Kartiert Klassen mit einer Modelldatei aus einem der Trainingsalgorithmen.
Beispiel: Wählen Sie das Modell, das Sie an einem Stadtteil trainiert haben, und das Bild oder DOM der ganzen Stadt. Geben Sie die Eingaben an, mit denen das Modell trainiert wurde. 'Modell beschreiben' nennt sie.</translation>
    </message>
    <message>
      <source>Maps impervious ground, and bills each parcel for its part. It needs no labels; with them, it learns your own classes.
Example: choose an orthophoto and the parcels, with a unit of 250 m² and a rate of 60.</source>
      <translation>Kartiert versiegelte Flächen und berechnet jedem Flurstück seinen Teil. Trainingsdaten sind nicht nötig; mit ihnen lernt es Ihre eigenen Klassen.
Beispiel: Wählen Sie ein Orthophoto und die Flurstücke, mit einer Einheit von 250 m² und einem Satz von 60.</translation>
    </message>
    <message>
      <source>Maps land cover in an image, and sums the impervious classes into a mask: 1 is impervious and 0 is not. The map and the scores are those of the mask.
Example: choose an orthophoto and run. The ready network then finds building and paved ground. To teach it your town, add labels such as road, building, tree, grass and water, and type road,building as the impervious classes.
Corrections are polygons that overrule the map, such as known roofs and roads under trees, or appeals. Then go on with 'Impervious area per parcel'.</source>
      <translation>Kartiert die Landbedeckung in einem Bild und fasst die versiegelten Klassen zu einer Maske zusammen: 1 ist versiegelt, 0 unversiegelt. Die Karte und die Gütemaße sind die der Maske.
Beispiel: Wählen Sie ein Orthophoto und starten Sie. Das fertige Netz findet dann Gebäude und befestigte Flächen. Um ihm Ihre Stadt beizubringen, ergänzen Sie Labels wie road, building, tree, grass und water, und geben Sie road,building als versiegelte Klassen ein.
Korrekturen sind Polygone, die Vorrang vor der Karte haben, etwa bekannte Dächer und Straßen unter Bäumen oder Widersprüche gegen Bescheide. Fahren Sie dann mit 'Versiegelte Fläche je Flurstück' fort.</translation>
    </message>
    <message>
      <source>Margin of the overall accuracy, ± %</source>
      <translation>Fehlerspanne der Gesamtgenauigkeit, ± %</translation>
    </message>
    <message>
      <source>Mask clouds</source>
      <translation>Wolken maskieren</translation>
    </message>
    <message>
      <source>Masking clouds</source>
      <translation>Wolken werden maskiert</translation>
    </message>
    <message>
      <source>Match photos to footprints</source>
      <translation>Fotos den Grundrissen zuordnen</translation>
    </message>
    <message>
      <source>Matched photos</source>
      <translation>Zugeordnete Fotos</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Zuordnungen</translation>
    </message>
    <message>
      <source>Matthews correlation</source>
      <translation>Matthews-Korrelation</translation>
    </message>
    <message>
      <source>Mean squared error</source>
      <translation>Mittlerer quadratischer Fehler</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Maß</translation>
    </message>
    <message>
      <source>Measure building heights</source>
      <translation>Gebäudehöhen messen</translation>
    </message>
    <message>
      <source>Measured</source>
      <translation>Gemessen</translation>
    </message>
    <message>
      <source>Measures (none: all ten)</source>
      <translation>Maße (keine Auswahl: alle zehn)</translation>
    </message>
    <message>
      <source>Measures how smooth or busy an image is around each cell: eight of Haralick's measures and two of run lengths, over four directions, each as a named band.
Example: choose an orthophoto. Roofs and roads have a high energy, and trees a high entropy.</source>
      <translation>Misst, wie glatt oder unruhig ein Bild um jede Zelle ist: acht Haralick-Maße und zwei Lauflängenmaße, über vier Richtungen, jedes als benanntes Band.
Beispiel: Wählen Sie ein Orthophoto. Dächer und Straßen haben eine hohe Energie, Bäume eine hohe Entropie.</translation>
    </message>
    <message>
      <source>Measures of one class are the mean over all classes.</source>
      <translation>Klassenbezogene Maße sind über alle Klassen gemittelt.</translation>
    </message>
    <message>
      <source>Measures of one class are those of “{name}”.</source>
      <translation>Klassenbezogene Maße gelten für „{name}“.</translation>
    </message>
    <message>
      <source>Measures the impervious area of each parcel, to exact fractions of cells, and turns it into units and a fee. Ground that several parcels share is billed once. What the mask does not show is never billed. With the map's probability, each area gets a 90 % range, and parcels whose fee could differ are marked for review. With last year's result, parcels that have not changed by more than the doubt keep their billed area.
Example: choose the mask and the probability from 'Map impervious surfaces' and your parcels, with a unit of 250 m² and a rate of 60 for each unit.
Statements are a folder with a printable page for each parcel. Give the orthophoto for them.</source>
      <translation>Misst die versiegelte Fläche jedes Flurstücks auf Bruchteile von Zellen genau und rechnet sie in Einheiten und eine Gebühr um. Fläche, die mehreren Flurstücken gehört, wird einmal berechnet. Was die Maske nicht zeigt, wird nie berechnet. Mit der Wahrscheinlichkeit der Karte erhält jede Fläche eine 90-%-Spanne, und Flurstücke, deren Gebühr abweichen könnte, werden zur Prüfung markiert. Mit dem Ergebnis des Vorjahres behalten Flurstücke ihre berechnete Fläche, wenn sie sich nicht um mehr als die Unsicherheit verändert haben.
Beispiel: Wählen Sie die Maske und die Wahrscheinlichkeit aus 'Versiegelte Flächen kartieren' und Ihre Flurstücke, mit einer Einheit von 250 m² und einem Satz von 60 je Einheit.
Die Bescheide sind ein Ordner mit einer druckbaren Seite je Flurstück. Geben Sie dafür das Orthophoto an.</translation>
    </message>
    <message>
      <source>Measuring</source>
      <translation>Höhen werden gemessen</translation>
    </message>
    <message>
      <source>Measuring areas</source>
      <translation>Flächen werden gemessen</translation>
    </message>
    <message>
      <source>Measuring the buildings</source>
      <translation>Gebäude werden vermessen</translation>
    </message>
    <message>
      <source>Memory ran out. Try fewer `threads` or a smaller `tile_size`.</source>
      <translation>Der Arbeitsspeicher reicht nicht. Verringern Sie `threads` oder `tile_size`.</translation>
    </message>
    <message>
      <source>Merged from several parcels</source>
      <translation>Aus mehreren Flurstücken verschmolzen</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <source>Metres by which the register lies east of the detections</source>
      <translation>Meter, um die das Kataster östlich der Erkennungen liegt</translation>
    </message>
    <message>
      <source>Metres by which the register lies north of the detections</source>
      <translation>Meter, um die das Kataster nördlich der Erkennungen liegt</translation>
    </message>
    <message>
      <source>Might be</source>
      <translation>Könnte sein</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Übersehen</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Model (empty: the ready networks)</source>
      <translation>Modell (leer: die fertigen Netze)</translation>
    </message>
    <message>
      <source>Model {name}</source>
      <translation>Modell {name}</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelle</translation>
    </message>
    <message>
      <source>More impervious area</source>
      <translation>Mehr versiegelte Fläche</translation>
    </message>
    <message>
      <source>Most of the register seems demolished, and about as much seems new. If it lies over {metres:g} m off the detections, check the CRS and the datum of both.</source>
      <translation>Der größte Teil des Katasters scheint abgerissen, und etwa ebenso viel scheint neu. Liegt es über {metres:g} m neben den erkannten Gebäuden, prüfen Sie KBS und Datum beider.</translation>
    </message>
    <message>
      <source>Most passes over the pictures</source>
      <translation>Höchstzahl der Durchgänge über die Bilder</translation>
    </message>
    <message>
      <source>Most samples</source>
      <translation>Höchstzahl der Stichproben</translation>
    </message>
    <message>
      <source>Most training steps (empty: automatic)</source>
      <translation>Höchstzahl der Trainingsschritte (leer: automatisch)</translation>
    </message>
    <message>
      <source>NDVI</source>
      <translation>NDVI</translation>
    </message>
    <message>
      <source>Names of the bands in order, such as blue,green,red,nir</source>
      <translation>Namen der Bänder der Reihe nach, z. B. blue,green,red,nir</translation>
    </message>
    <message>
      <source>Names of the bands in order, with ; between images</source>
      <translation>Namen der Bänder der Reihe nach, mit ; zwischen den Bildern</translation>
    </message>
    <message>
      <source>Near infrared band (empty: by its name)</source>
      <translation>Nahinfrarot-Band (leer: nach seinem Namen)</translation>
    </message>
    <message>
      <source>Negative predictive value</source>
      <translation>Negativer Vorhersagewert</translation>
    </message>
    <message>
      <source>Neighbours of a cell</source>
      <translation>Nachbarn einer Zelle</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Netz</translation>
    </message>
    <message>
      <source>New buildings get their ids in the field '{field}'. Set `key` to choose another.</source>
      <translation>Neue Gebäude erhalten ihre IDs im Feld '{field}'. Mit `key` wählen Sie ein anderes.</translation>
    </message>
    <message>
      <source>No DTM is given, so the ground is estimated from the DSM.</source>
      <translation>Es ist kein DGM angegeben, daher wird das Gelände aus dem DOM geschätzt.</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at '{address}'. ({cause})</source>
      <translation>Unter '{address}' antwortet kein Dask-Scheduler. ({cause})</translation>
    </message>
    <message>
      <source>No `area` is given, so only the ground among the polygons of '{name}' counts as free of buildings.</source>
      <translation>`area` ist nicht angegeben, daher gilt nur der Bereich zwischen den Polygonen von '{name}' als gebäudefrei.</translation>
    </message>
    <message>
      <source>No areas are estimated, because fewer than 2 points lie in these classes: {classes}.</source>
      <translation>Es werden keine Flächen geschätzt, weil in diesen Klassen weniger als 2 Punkte liegen: {classes}.</translation>
    </message>
    <message>
      <source>No areas are estimated, because many points of '{name}' were passed over. Label all, or the first ones in order of id.</source>
      <translation>Es werden keine Flächen geschätzt, weil viele Punkte von '{name}' übersprungen wurden. Labeln Sie alle oder die ersten in der Reihenfolge von id.</translation>
    </message>
    <message>
      <source>No building of '{name}' lies in what was surveyed. Check `dsm`, `area` and their CRS.</source>
      <translation>Kein Gebäude von '{name}' liegt im erfassten Gebiet. Prüfen Sie `dsm`, `area` und deren KBS.</translation>
    </message>
    <message>
      <source>No change of '{name}' is accepted, so the register stays as it is. Set the field 'decision' to accept.</source>
      <translation>Keine Änderung von '{name}' ist angenommen, daher bleibt das Kataster, wie es ist. Setzen Sie das Feld 'decision' auf accept.</translation>
    </message>
    <message>
      <source>No change was found beyond the doubt of the measurement, so the billed area stays as it was.</source>
      <translation>Es wurde keine Änderung über die Messunsicherheit hinaus festgestellt. Die berechnete Fläche bleibt daher unverändert.</translation>
    </message>
    <message>
      <source>No change was found beyond the doubt of the measurement, so you are billed for your share of the area that was billed for this ground last time.</source>
      <translation>Es wurde keine Änderung jenseits der Messunsicherheit festgestellt. Berechnet wird daher Ihr Anteil an der Fläche, die zuletzt für dieses Grundstück berechnet wurde.</translation>
    </message>
    <message>
      <source>No class</source>
      <translation>Keine Klasse</translation>
    </message>
    <message>
      <source>No class of '{name}' is named like a roof. To tell roofs from paving, set `roofs` to some of: {classes}.</source>
      <translation>Keine Klasse von '{name}' heißt wie ein Dach. Um Dächer von befestigten Flächen zu trennen, setzen Sie `roofs` auf einige von: {classes}.</translation>
    </message>
    <message>
      <source>No correction of '{name}' lies on this image.</source>
      <translation>Keine Korrektur von '{name}' liegt auf diesem Bild.</translation>
    </message>
    <message>
      <source>No field of '{name}' seems to hold ids. Name one as `key`, so that new buildings get theirs.</source>
      <translation>Kein Feld von '{name}' scheint IDs zu enthalten. Geben Sie eines als `key` an, damit neue Gebäude ihre IDs erhalten.</translation>
    </message>
    <message>
      <source>No output was put in place, but the results are kept in '{folder}'. {cause}</source>
      <translation>Keine Ausgabe wurde an ihrem Ziel abgelegt, aber die Ergebnisse bleiben in '{folder}' erhalten. {cause}</translation>
    </message>
    <message>
      <source>No parcel of '{name}' is found in '{previous}'. Check the layers and their CRS.</source>
      <translation>Kein Flurstück von '{name}' findet sich in '{previous}'. Prüfen Sie die Layer und ihr KBS.</translation>
    </message>
    <message>
      <source>No parcel of '{name}' lies on the data of '{mask}'. Check the layers and their CRS.</source>
      <translation>Kein Flurstück von '{name}' liegt auf den Daten von '{mask}'. Prüfen Sie die Layer und ihr KBS.</translation>
    </message>
    <message>
      <source>No probability was given, so the areas have no range, and no fee is marked as doubtful.</source>
      <translation>Es wurde keine Wahrscheinlichkeit angegeben. Die Flächen haben daher keine Spanne, und keine Gebühr ist als fraglich markiert.</translation>
    </message>
    <message>
      <source>No smaller set is as good.</source>
      <translation>Kein kleinerer Variablensatz ist ebenso gut.</translation>
    </message>
    <message>
      <source>No source has these classes of the reference: {found}.</source>
      <translation>Diese Klassen der Referenz kommen in keiner Quelle vor: {found}.</translation>
    </message>
    <message>
      <source>No surface model was given, so a building without a detected roof is not assessable. It may be gone, or missed.</source>
      <translation>Es wurde kein Oberflächenmodell angegeben, daher ist ein Gebäude ohne erkanntes Dach nicht beurteilbar. Es kann verschwunden oder übersehen worden sein.</translation>
    </message>
    <message>
      <source>Normals (Nx, Ny)</source>
      <translation>Normalen (Nx, Ny)</translation>
    </message>
    <message>
      <source>Not billed before</source>
      <translation>Bisher nicht berechnet</translation>
    </message>
    <message>
      <source>Not observed</source>
      <translation>Nicht erfasst</translation>
    </message>
    <message>
      <source>Note at its foot, such as how to appeal</source>
      <translation>Hinweis am Ende, z. B. zum Widerspruch</translation>
    </message>
    <message>
      <source>Nothing to bill</source>
      <translation>Nichts zu berechnen</translation>
    </message>
    <message>
      <source>Number of buildings</source>
      <translation>Anzahl der Gebäude</translation>
    </message>
    <message>
      <source>Number of changed buildings</source>
      <translation>Anzahl geänderter Gebäude</translation>
    </message>
    <message>
      <source>Number of examples</source>
      <translation>Anzahl der Beispiele</translation>
    </message>
    <message>
      <source>Number of ground points</source>
      <translation>Anzahl der Bodenpunkte</translation>
    </message>
    <message>
      <source>Number of keys that some layer lacks</source>
      <translation>Anzahl der Schlüssel, die in einem Layer fehlen</translation>
    </message>
    <message>
      <source>Number of matched photos</source>
      <translation>Anzahl der zugeordneten Fotos</translation>
    </message>
    <message>
      <source>Number of new buildings</source>
      <translation>Anzahl neuer Gebäude</translation>
    </message>
    <message>
      <source>Number of packages installed</source>
      <translation>Anzahl der installierten Pakete</translation>
    </message>
    <message>
      <source>Number of points</source>
      <translation>Anzahl der Punkte</translation>
    </message>
    <message>
      <source>Number of predictions</source>
      <translation>Anzahl der Vorhersagen</translation>
    </message>
    <message>
      <source>Number of removed buildings</source>
      <translation>Anzahl entfernter Gebäude</translation>
    </message>
    <message>
      <source>Number of segments</source>
      <translation>Anzahl der Segmente</translation>
    </message>
    <message>
      <source>Numbering</source>
      <translation>Nummerierung läuft</translation>
    </message>
    <message>
      <source>ONNX models (*.onnx)</source>
      <translation>ONNX-Modelle (*.onnx)</translation>
    </message>
    <message>
      <source>On average the model is {stated:.0%} sure of the class that it gives, and it is right for {right:.0%}.</source>
      <translation>Im Mittel ist sich das Modell seiner Klasse zu {stated:.0%} sicher, und zu {right:.0%} hat es recht.</translation>
    </message>
    <message>
      <source>One band to use (empty: the mean of the visible ones)</source>
      <translation>Zu verwendendes Band (leer: Mittel der sichtbaren Bänder)</translation>
    </message>
    <message>
      <source>One raster has the bare code {value}, which the others call {names}. Give it class names in an attribute table.</source>
      <translation>Ein Raster hat den namenlosen Code {value}, den die anderen {names} nennen. Geben Sie ihm Klassennamen in einer Attributtabelle.</translation>
    </message>
    <message>
      <source>One unit is {area}.</source>
      <translation>Eine Einheit entspricht {area}.</translation>
    </message>
    <message>
      <source>Only layername= and option: may follow '{path}'.</source>
      <translation>Auf '{path}' dürfen nur layername= und option: folgen.</translation>
    </message>
    <message>
      <source>Only the ground among the reference's polygons</source>
      <translation>Nur der Bereich um die Polygone der Referenz</translation>
    </message>
    <message>
      <source>Only this extent</source>
      <translation>Nur diese Ausdehnung</translation>
    </message>
    <message>
      <source>Or a classifier, with no network</source>
      <translation>Oder ein Klassifikator, ohne Netz</translation>
    </message>
    <message>
      <source>Or a folder of them</source>
      <translation>Oder ein Ordner mit Punktwolken</translation>
    </message>
    <message>
      <source>Or rasters of classes or probabilities</source>
      <translation>Oder Raster mit Klassen oder Wahrscheinlichkeiten</translation>
    </message>
    <message>
      <source>Or this number of points</source>
      <translation>Oder diese Anzahl von Punkten</translation>
    </message>
    <message>
      <source>Or, without footprints, a folder of photos</source>
      <translation>Oder, ohne Grundrisse, ein Ordner mit Fotos</translation>
    </message>
    <message>
      <source>Orthophoto</source>
      <translation>Orthophoto</translation>
    </message>
    <message>
      <source>Orthophoto for the statements</source>
      <translation>Orthophoto für die Bescheide</translation>
    </message>
    <message>
      <source>Orthophoto to parcel fees</source>
      <translation>Vom Orthophoto zu Gebühren je Flurstück</translation>
    </message>
    <message>
      <source>Outlines</source>
      <translation>Umrisse</translation>
    </message>
    <message>
      <source>Overall accuracy</source>
      <translation>Gesamtgenauigkeit</translation>
    </message>
    <message>
      <source>Parcel</source>
      <translation>Flurstück</translation>
    </message>
    <message>
      <source>Parcels</source>
      <translation>Flurstücke</translation>
    </message>
    <message>
      <source>Parcels to review</source>
      <translation>Zu prüfende Flurstücke</translation>
    </message>
    <message>
      <source>Parcels with a credit</source>
      <translation>Flurstücke mit Ermäßigung</translation>
    </message>
    <message>
      <source>Parcels with corrections</source>
      <translation>Flurstücke mit Korrekturen</translation>
    </message>
    <message>
      <source>Parcels with fees</source>
      <translation>Flurstücke mit Gebühren</translation>
    </message>
    <message>
      <source>Parcels, to cut blocks along their boundaries</source>
      <translation>Flurstücke, an deren Grenzen Blöcke geteilt werden</translation>
    </message>
    <message>
      <source>Parcels: {count}. Billed area: {area}.</source>
      <translation>Flurstücke: {count}. Berechnete Fläche: {area}.</translation>
    </message>
    <message>
      <source>Part of the map</source>
      <translation>Anteil der Karte</translation>
    </message>
    <message>
      <source>Paving</source>
      <translation>Befestigte Flächen</translation>
    </message>
    <message>
      <source>Photos need a `backbone`, which takes photos or an `image`, but no heights.</source>
      <translation>Fotos brauchen ein `backbone`. Es verarbeitet Fotos oder ein `image`, aber keine Höhen.</translation>
    </message>
    <message>
      <source>Photos of footprints need `matches`, from 'Match photos to footprints'.</source>
      <translation>Fotos zu Grundrissen brauchen `matches` aus 'Fotos den Grundrissen zuordnen'.</translation>
    </message>
    <message>
      <source>Pick two different bands as `red` and `nir`, or neither.</source>
      <translation>Wählen Sie zwei verschiedene Bänder als `red` und `nir`, oder keines.</translation>
    </message>
    <message>
      <source>Places for the next samples</source>
      <translation>Orte für die nächsten Stichproben</translation>
    </message>
    <message>
      <source>Point cloud to register changes</source>
      <translation>Von der Punktwolke zu Katasteränderungen</translation>
    </message>
    <message>
      <source>Point clouds</source>
      <translation>Punktwolken</translation>
    </message>
    <message>
      <source>Point clouds (LAS, LAZ, COPC or ZIP)</source>
      <translation>Punktwolken (LAS, LAZ, COPC oder ZIP)</translation>
    </message>
    <message>
      <source>Points lie about {spacing:.2g} m apart. Cells are {size:g} m.</source>
      <translation>Der Punktabstand beträgt etwa {spacing:.2g} m, die Zellgröße {size:g} m.</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Predict building use</source>
      <translation>Gebäudenutzung vorhersagen</translation>
    </message>
    <message>
      <source>Predicted class</source>
      <translation>Vorhergesagte Klasse</translation>
    </message>
    <message>
      <source>Priority</source>
      <translation>Priorität</translation>
    </message>
    <message>
      <source>Probability</source>
      <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
      <source>Probability, for a range of each area</source>
      <translation>Wahrscheinlichkeit, für eine Spanne je Fläche</translation>
    </message>
    <message>
      <source>Producer's accuracy</source>
      <translation>Produzentengenauigkeit</translation>
    </message>
    <message>
      <source>Product: its archive or metadata file</source>
      <translation>Produkt: Archiv oder Metadatendatei</translation>
    </message>
    <message>
      <source>Pure black or white along the edge of '{name}' is nodata, except for patches that look like a roof or a shadow. If those are blank too, set a nodata value.</source>
      <translation>Reines Schwarz oder Weiß am Rand von '{name}' gilt als Leerwert, außer Flecken, die wie ein Dach oder ein Schatten aussehen. Sind auch diese leer, setzen Sie einen Leerwert.</translation>
    </message>
    <message>
      <source>PyTorch was not installed, but everything else is. {cause}
All algorithms work, except for training networks. For that, install PyTorch in another Python, and choose it in the Processing options.</source>
      <translation>PyTorch wurde nicht installiert, alles andere schon. {cause}
Alle Algorithmen funktionieren, außer dem Training von Netzen. Installieren Sie dafür PyTorch in einem anderen Python und wählen Sie dieses in den Verarbeitungsoptionen.</translation>
    </message>
    <message>
      <source>Python that trains networks (empty: that of QGIS)</source>
      <translation>Python zum Trainieren von Netzen (leer: das von QGIS)</translation>
    </message>
    <message>
      <source>QGIS has not found the header of '{name}', so a selection, filter or unsaved edit cannot be followed. Use all rows, or save it as a CSV file that begins with its header.</source>
      <translation>QGIS hat die Kopfzeile von '{name}' nicht gefunden, daher lassen sich eine Auswahl, ein Filter oder ungespeicherte Änderungen nicht berücksichtigen. Verwenden Sie alle Zeilen, oder speichern Sie die Tabelle als CSV-Datei, die mit der Kopfzeile beginnt.</translation>
    </message>
    <message>
      <source>ROC curve</source>
      <translation>ROC-Kurve</translation>
    </message>
    <message>
      <source>Radius in cells</source>
      <translation>Radius in Zellen</translation>
    </message>
    <message>
      <source>Rasters are written as GeoTIFF. Give '{name}' the ending .tif.</source>
      <translation>Raster werden als GeoTIFF geschrieben. Geben Sie '{name}' die Endung .tif.</translation>
    </message>
    <message>
      <source>Reach of the neighbours' say (empty: 2 cells)</source>
      <translation>Reichweite des Einflusses der Nachbarn (leer: 2 Zellen)</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>Daten werden gelesen</translation>
    </message>
    <message>
      <source>Reading or writing a file failed. Check the free space and permissions. ({cause})</source>
      <translation>Eine Datei konnte nicht gelesen oder geschrieben werden. Prüfen Sie den freien Speicherplatz und die Zugriffsrechte. ({cause})</translation>
    </message>
    <message>
      <source>Reading the labels</source>
      <translation>Labels werden gelesen</translation>
    </message>
    <message>
      <source>Reading the pictures</source>
      <translation>Bilder werden gelesen</translation>
    </message>
    <message>
      <source>Reading {points:,} points in {files} files, with heights in units of {metres:.7g} m.</source>
      <translation>{points:,} Punkte in {files} Dateien werden gelesen, mit Höhen in Einheiten von {metres:.7g} m.</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Grund</translation>
    </message>
    <message>
      <source>Red band (empty: by its name)</source>
      <translation>Rotes Band (leer: nach seinem Namen)</translation>
    </message>
    <message>
      <source>Reference</source>
      <translation>Referenz</translation>
    </message>
    <message>
      <source>Reflectance</source>
      <translation>Reflexionsgrad</translation>
    </message>
    <message>
      <source>Register</source>
      <translation>Kataster</translation>
    </message>
    <message>
      <source>Register that they were found in</source>
      <translation>Kataster, in dem sie gefunden wurden</translation>
    </message>
    <message>
      <source>Removed buildings</source>
      <translation>Entfernte Gebäude</translation>
    </message>
    <message>
      <source>Repeats</source>
      <translation>Wiederholungen</translation>
    </message>
    <message>
      <source>Replace the selected parcels' statements, and keep the others</source>
      <translation>Bescheide der gewählten Flurstücke ersetzen und die übrigen behalten</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>Review above this % uncertain</source>
      <translation>Prüfen, wenn mehr als so viel % unsicher sind</translation>
    </message>
    <message>
      <source>Review above this % unobserved</source>
      <translation>Prüfen, wenn mehr als so viel % nicht erfasst sind</translation>
    </message>
    <message>
      <source>Review at most this % of the parcels for that</source>
      <translation>Deswegen höchstens so viel % der Flurstücke prüfen</translation>
    </message>
    <message>
      <source>Review if the fee could differ by over this %</source>
      <translation>Prüfen, wenn die Gebühr um mehr als so viel % abweichen könnte</translation>
    </message>
    <message>
      <source>Rise, m</source>
      <translation>Höhenänderung, m</translation>
    </message>
    <message>
      <source>Roof overhang and shift to ignore</source>
      <translation>Zu ignorierender Dachüberstand und Versatz</translation>
    </message>
    <message>
      <source>Roofs</source>
      <translation>Dächer</translation>
    </message>
    <message>
      <source>Root mean square of omitted samples</source>
      <translation>Quadratisches Mittel der übersehenen Stichproben</translation>
    </message>
    <message>
      <source>Round the units</source>
      <translation>Einheiten runden</translation>
    </message>
    <message>
      <source>Round them to steps of</source>
      <translation>Runden in Schritten von</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Zeile</translation>
    </message>
    <message>
      <source>Rows compared</source>
      <translation>Verglichene Zeilen</translation>
    </message>
    <message>
      <source>Runoff factors by class, such as roof=1; grass=0</source>
      <translation>Abflussbeiwerte je Klasse, z. B. roof=1; grass=0</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>Sample points</source>
      <translation>Stichprobenpunkte</translation>
    </message>
    <message>
      <source>Samples that lie in the middle of things are easier than edges, shadows and ground that has no sample. There, expect the map to be wrong more often than this table says.</source>
      <translation>Stichproben mitten in Objekten sind leichter als Ränder, Schatten und Flächen ohne Stichprobe. Dort ist die Karte häufiger falsch, als diese Tabelle sagt.</translation>
    </message>
    <message>
      <source>Sampling</source>
      <translation>Stichprobe wird gezogen</translation>
    </message>
    <message>
      <source>Satellite images</source>
      <translation>Satellitenbilder</translation>
    </message>
    <message>
      <source>Satellite products to climate zones</source>
      <translation>Von Satellitenprodukten zu Klimazonen</translation>
    </message>
    <message>
      <source>Says it is right for</source>
      <translation>Richtig laut Modell</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Gütemaße</translation>
    </message>
    <message>
      <source>Scores by class</source>
      <translation>Gütemaße nach Klasse</translation>
    </message>
    <message>
      <source>Scores each image alone, with its spectral indices, and with each extra layer, overall and for each zone.
Example: choose the inputs that you would give 'Map Local Climate Zones', to see whether night lights or OpenStreetMap are worth having.</source>
      <translation>Bewertet jedes Bild allein, mit seinen Spektralindizes und mit jedem Zusatzlayer, insgesamt und je Zone.
Beispiel: Wählen Sie dieselben Eingaben wie für 'Lokale Klimazonen kartieren', um zu sehen, ob sich Nachtlichter oder OpenStreetMap lohnen.</translation>
    </message>
    <message>
      <source>Seed of the random numbers</source>
      <translation>Startwert der Zufallszahlen</translation>
    </message>
    <message>
      <source>Segment polygons</source>
      <translation>Segmentpolygone</translation>
    </message>
    <message>
      <source>Segmentation</source>
      <translation>Segmentierung</translation>
    </message>
    <message>
      <source>Segmenting</source>
      <translation>Segmentierung läuft</translation>
    </message>
    <message>
      <source>Segments</source>
      <translation>Segmente</translation>
    </message>
    <message>
      <source>Sender, at the top of each statement</source>
      <translation>Absender, oben auf jedem Bescheid</translation>
    </message>
    <message>
      <source>Sensitivity</source>
      <translation>Sensitivität</translation>
    </message>
    <message>
      <source>Sensitivity and precision in one number; 1 is perfect</source>
      <translation>Sensitivität und Präzision in einer Zahl; 1 ist perfekt</translation>
    </message>
    <message>
      <source>Set `impervious` to some of the classes, with commas between them. They are: {classes}.</source>
      <translation>Geben Sie in `impervious` einige der Klassen an, durch Kommas getrennt. Die Klassen sind: {classes}.</translation>
    </message>
    <message>
      <source>Set-up</source>
      <translation>Einrichtung</translation>
    </message>
    <message>
      <source>Sets of variables (empty: the usual)</source>
      <translation>Variablensätze (leer: die üblichen)</translation>
    </message>
    <message>
      <source>Several images, for climate zones</source>
      <translation>Mehrere Bilder, für Klimazonen</translation>
    </message>
    <message>
      <source>Share of stacked parcels (empty: equal)</source>
      <translation>Anteil übereinanderliegender Flurstücke (leer: gleiche Anteile)</translation>
    </message>
    <message>
      <source>Share of the decrease in Gini impurity</source>
      <translation>Anteil an der Abnahme der Gini-Unreinheit</translation>
    </message>
    <message>
      <source>Share of what was compared</source>
      <translation>Anteil am Verglichenen</translation>
    </message>
    <message>
      <source>Sharpness of the kernel (relative gamma)</source>
      <translation>Schärfe des Kernels (relatives Gamma)</translation>
    </message>
    <message>
      <source>Side by side</source>
      <translation>Im Vergleich</translation>
    </message>
    <message>
      <source>Side of a picture in pixels</source>
      <translation>Seitenlänge eines Bildes in Pixeln</translation>
    </message>
    <message>
      <source>Since the last bills</source>
      <translation>Seit den letzten Bescheiden</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Size, m²</source>
      <translation>Größe, m²</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>Neigung</translation>
    </message>
    <message>
      <source>Smallest addition or loss, in m²</source>
      <translation>Kleinster Zuwachs oder Verlust, in m²</translation>
    </message>
    <message>
      <source>Smallest building or courtyard, in m²</source>
      <translation>Kleinstes Gebäude oder kleinster Innenhof, in m²</translation>
    </message>
    <message>
      <source>Smallest patch</source>
      <translation>Kleinste Teilfläche</translation>
    </message>
    <message>
      <source>Smallest patch, in m²</source>
      <translation>Kleinste Teilfläche, in m²</translation>
    </message>
    <message>
      <source>Smooth the probabilities over</source>
      <translation>Wahrscheinlichkeiten glätten über</translation>
    </message>
    <message>
      <source>Smooth the probabilities over (empty: a cell)</source>
      <translation>Wahrscheinlichkeiten glätten über (leer: eine Zelle)</translation>
    </message>
    <message>
      <source>Smoothing</source>
      <translation>Glättung</translation>
    </message>
    <message>
      <source>Snapping</source>
      <translation>Anschließen an die Nachbarn</translation>
    </message>
    <message>
      <source>Some classes have fewer than three polygons, so parts of one polygon are both learnt and scored. The scores are too good: draw at least five of each class.</source>
      <translation>Einige Klassen haben weniger als drei Polygone, daher werden Teile desselben Polygons gelernt und bewertet. Die Gütemaße sind zu gut: Zeichnen Sie mindestens fünf je Klasse.</translation>
    </message>
    <message>
      <source>Some parcels lie above the last of the `tiers`. Give `unit_area` for them, or a tier that reaches {area:.0f}.</source>
      <translation>Einige Flurstücke liegen über der letzten Stufe in `tiers`. Geben Sie für sie `unit_area` an oder eine Stufe, die bis {area:.0f} reicht.</translation>
    </message>
    <message>
      <source>Specificity</source>
      <translation>Spezifität</translation>
    </message>
    <message>
      <source>Spectral indices</source>
      <translation>Spektralindizes</translation>
    </message>
    <message>
      <source>Split from a parcel</source>
      <translation>Von einem Flurstück abgeteilt</translation>
    </message>
    <message>
      <source>Split into</source>
      <translation>Aufteilen in</translation>
    </message>
    <message>
      <source>Stack a satellite product</source>
      <translation>Satellitenprodukt stapeln</translation>
    </message>
    <message>
      <source>Stacks two downloads from Sentinel-2 or Landsat, and maps Local Climate Zones.
Example: choose two archives, an extent around the city, and your training areas.</source>
      <translation>Stapelt zwei Downloads von Sentinel-2 oder Landsat und kartiert Lokale Klimazonen.
Beispiel: Wählen Sie zwei Archive, eine Ausdehnung um die Stadt und Ihre Trainingsgebiete.</translation>
    </message>
    <message>
      <source>Start from pretrained weights</source>
      <translation>Mit vortrainierten Gewichten beginnen</translation>
    </message>
    <message>
      <source>Statements</source>
      <translation>Bescheide</translation>
    </message>
    <message>
      <source>Statements in each file</source>
      <translation>Bescheide je Datei</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>Step {step}: loss {loss:.4f} on the held-out blocks.</source>
      <translation>Schritt {step}: Verlust {loss:.4f} auf den zurückgehaltenen Blöcken.</translation>
    </message>
    <message>
      <source>Stormwater fees</source>
      <translation>Niederschlagswassergebühren</translation>
    </message>
    <message>
      <source>Stormwater statement</source>
      <translation>Niederschlagswassergebühr</translation>
    </message>
    <message>
      <source>Sum of the fees</source>
      <translation>Summe der Gebühren</translation>
    </message>
    <message>
      <source>Surface model (DSM)</source>
      <translation>Oberflächenmodell (DOM)</translation>
    </message>
    <message>
      <source>Surface model that they were detected in</source>
      <translation>Oberflächenmodell, in dem sie erkannt wurden</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Table with source, class and f1</source>
      <translation>Tabelle mit source, class und f1</translation>
    </message>
    <message>
      <source>Tag map: OSM, a table, or entries such as OSM; hotel=retail</source>
      <translation>Tag-Zuordnung: OSM, eine Tabelle oder Einträge wie OSM; hotel=retail</translation>
    </message>
    <message>
      <source>Taken for</source>
      <translation>Eingestuft als</translation>
    </message>
    <message>
      <source>Tariff</source>
      <translation>Tarif</translation>
    </message>
    <message>
      <source>Terrain model (DTM)</source>
      <translation>Geländemodell (DGM)</translation>
    </message>
    <message>
      <source>Terrain model (DTM), estimated if empty</source>
      <translation>Geländemodell (DGM), wird geschätzt, falls leer</translation>
    </message>
    <message>
      <source>Textures</source>
      <translation>Texturen</translation>
    </message>
    <message>
      <source>That is the smallest set that is as good as the best, “{variables}” with {classifier}, which has {count} variables and {accuracy:.1%}.</source>
      <translation>Das ist der kleinste Variablensatz, der so gut ist wie der beste: „{variables}“ mit {classifier}, der {count} Variablen hat und {accuracy:.1%} erreicht.</translation>
    </message>
    <message>
      <source>The CityJSON file is in EPSG:{code}.</source>
      <translation>Die CityJSON-Datei liegt in EPSG:{code} vor.</translation>
    </message>
    <message>
      <source>The DTM '{terrain}' has a straight step of {step:.1f} m that the DSM '{surface}' lacks, so a part of it seems to be on another datum. Correct that part, or leave the DTM out.</source>
      <translation>Das DGM '{terrain}' hat eine gerade Stufe von {step:.1f} m, die dem DOM '{surface}' fehlt. Ein Teil scheint also einen anderen Höhenbezug zu haben. Korrigieren Sie diesen Teil, oder lassen Sie das DGM weg.</translation>
    </message>
    <message>
      <source>The DTM '{terrain}' is no bare ground: it has {in_terrain:.1%} of walls and tree edges, and the DSM '{surface}' {in_surface:.1%}. Check that `dsm`, `dtm` and `ndsm` are not mixed up, or leave the DTM out.</source>
      <translation>Das DGM '{terrain}' zeigt nicht den bloßen Boden: Es hat {in_terrain:.1%} Wände und Baumränder, das DOM '{surface}' {in_surface:.1%}. Prüfen Sie, ob `dsm`, `dtm` und `ndsm` vertauscht sind, oder lassen Sie das DGM weg.</translation>
    </message>
    <message>
      <source>The KEY that they were matched with</source>
      <translation>Der KEY, mit dem sie zugeordnet wurden</translation>
    </message>
    <message>
      <source>The algorithm could not go on. ({cause})</source>
      <translation>Der Algorithmus konnte nicht fortfahren. ({cause})</translation>
    </message>
    <message>
      <source>The area was measured on aerial imagery. In nine cases of ten, the true one is from {low} to {high}.</source>
      <translation>Die Fläche wurde in Luftbildern gemessen. In neun von zehn Fällen liegt die wahre Fläche zwischen {low} und {high}.</translation>
    </message>
    <message>
      <source>The bands of '{name}' ({bands}) are not the classes of `mask`. Give the probability that was made with it, or name the impervious bands in `impervious`.</source>
      <translation>Die Bänder von '{name}' ({bands}) sind nicht die Klassen von `mask`. Geben Sie die Wahrscheinlichkeit an, die damit erzeugt wurde, oder nennen Sie die versiegelten Bänder in `impervious`.</translation>
    </message>
    <message>
      <source>The bands of '{name}' are not known, so no indices are tried.</source>
      <translation>Die Bänder von '{name}' sind unbekannt, daher werden keine Indizes getestet.</translation>
    </message>
    <message>
      <source>The bands of '{name}' are taken as: {roles}.</source>
      <translation>Die Bänder von '{name}' werden gelesen als: {roles}.</translation>
    </message>
    <message>
      <source>The best is “{source}” with {layers}, at an accuracy of {oa:.1%}.</source>
      <translation>Am besten ist „{source}“ mit {layers}, bei einer Genauigkeit von {oa:.1%}.</translation>
    </message>
    <message>
      <source>The class field of '{name}' is empty. Fill it in.</source>
      <translation>Das Klassenfeld von '{name}' ist leer. Füllen Sie es aus.</translation>
    </message>
    <message>
      <source>The class that most sources name wins. A tie goes to the lowest code, or to the name that comes first in the alphabet.
Example: choose three class maps of the same ground, from different dates or classifiers.</source>
      <translation>Die Klasse, die die meisten Quellen nennen, gewinnt. Bei Gleichstand gewinnt der kleinste Code oder der alphabetisch erste Name.
Beispiel: Wählen Sie drei Klassenkarten desselben Gebiets, von verschiedenen Tagen oder Klassifikatoren.</translation>
    </message>
    <message>
      <source>The classes are Local Climate Zones</source>
      <translation>Die Klassen sind lokale Klimazonen</translation>
    </message>
    <message>
      <source>The cluster failed. ({cause})</source>
      <translation>Im Cluster ist ein Fehler aufgetreten. ({cause})</translation>
    </message>
    <message>
      <source>The correlation of map and reference; 0 is guessing</source>
      <translation>Die Korrelation von Karte und Referenz; 0 entspricht Raten</translation>
    </message>
    <message>
      <source>The detected buildings do not stand out in '{name}', so it cannot show which are gone. Give the surface model that they were detected in, not a terrain model.</source>
      <translation>Die erkannten Gebäude heben sich in '{name}' nicht ab, daher kann es nicht zeigen, welche verschwunden sind. Geben Sie das Oberflächenmodell an, in dem sie erkannt wurden, kein Geländemodell.</translation>
    </message>
    <message>
      <source>The encoder for orthophotos could not be installed from '{source}'. ({cause}) Download {address} on any computer, and choose it as the file in 'Install the encoder for orthophotos'.</source>
      <translation>Der Encoder für Orthophotos konnte nicht aus '{source}' installiert werden. ({cause}) Laden Sie {address} auf einem beliebigen Rechner herunter, und wählen Sie die Datei in 'Encoder für Orthophotos installieren'.</translation>
    </message>
    <message>
      <source>The encoder for orthophotos is installed already.</source>
      <translation>Der Encoder für Orthophotos ist bereits installiert.</translation>
    </message>
    <message>
      <source>The encoder for orthophotos is installed as '{path}'.</source>
      <translation>Der Encoder für Orthophotos ist als '{path}' installiert.</translation>
    </message>
    <message>
      <source>The expression for {name} fails: {cause}</source>
      <translation>Der Ausdruck für {name} schlägt fehl: {cause}</translation>
    </message>
    <message>
      <source>The extent is empty. Give it as west,east,south,north.</source>
      <translation>Die Ausdehnung ist leer. Geben Sie sie in der Reihenfolge West,Ost,Süd,Nord an.</translation>
    </message>
    <message>
      <source>The extent lies outside the input. Check it and its CRS.</source>
      <translation>Die Ausdehnung liegt außerhalb der Eingabe. Prüfen Sie sie und ihr KBS.</translation>
    </message>
    <message>
      <source>The fee for one unit is {fee}.</source>
      <translation>Die Gebühr je Einheit beträgt {fee}.</translation>
    </message>
    <message>
      <source>The fees of {count} more parcels could differ by more than `fee_tolerance`, but they have less at stake than those marked. To mark them too, raise `max_review`.</source>
      <translation>Die Gebühren von {count} weiteren Flurstücken könnten um mehr als `fee_tolerance` abweichen, doch geht es bei ihnen um weniger als bei den markierten. Erhöhen Sie `max_review`, um auch sie zu markieren.</translation>
    </message>
    <message>
      <source>The fees of {count} more parcels could differ by more than the tolerance. They have less at stake, and are not marked. A better map would narrow their ranges.</source>
      <translation>Die Gebühren von {count} weiteren Flurstücken könnten um mehr als die Toleranz abweichen. Bei ihnen geht es um weniger, und sie sind nicht markiert. Eine bessere Karte würde ihre Spannen verengen.</translation>
    </message>
    <message>
      <source>The fewest units on a bill are {units}.</source>
      <translation>Die Mindestzahl der Einheiten ist {units}.</translation>
    </message>
    <message>
      <source>The field '{field}' cannot hold ids. Choose another `key`.</source>
      <translation>Das Feld '{field}' kann keine IDs aufnehmen. Wählen Sie ein anderes als `key`.</translation>
    </message>
    <message>
      <source>The field '{field}' holds '{value}', which is no credit. Write a percentage from 0 to 100, such as 25 or 25 %, or 'exempt', or leave it empty.</source>
      <translation>Das Feld '{field}' enthält '{value}', was keine Ermäßigung ist. Schreiben Sie einen Prozentsatz von 0 bis 100, z. B. 25 oder 25 %, oder 'befreit', oder lassen Sie es leer.</translation>
    </message>
    <message>
      <source>The field '{field}' holds both '{large}' and '{small}', so '{small}' could mean {number:g} % or {hundredfold:g} %. Write it with a percent sign.</source>
      <translation>Das Feld '{field}' enthält sowohl '{large}' als auch '{small}'. Daher könnte '{small}' {number:g} % oder {hundredfold:g} % bedeuten. Schreiben Sie es mit Prozentzeichen.</translation>
    </message>
    <message>
      <source>The field '{field}' of '{name}' was cut short, and could be several classes. Save the predictions as GeoPackage.</source>
      <translation>Das Feld '{field}' von '{name}' wurde gekürzt und passt zu mehreren Klassen. Speichern Sie die Vorhersagen als GeoPackage.</translation>
    </message>
    <message>
      <source>The file carries no scores. Those of the bundled network are in its model card.</source>
      <translation>Die Datei enthält keine Gütemaße. Die des mitgelieferten Netzes stehen in seinem Modellsteckbrief (Model Card).</translation>
    </message>
    <message>
      <source>The files in '{name}' cannot be listed, and tiles may be among them. Unpack it or copy it again, or move it out of the folder.</source>
      <translation>Die Dateien in '{name}' lassen sich nicht auflisten, und es könnten Kacheln darunter sein. Entpacken Sie das Archiv, kopieren Sie es erneut, oder nehmen Sie es aus dem Ordner.</translation>
    </message>
    <message>
      <source>The files of the bands {bands} are missing.</source>
      <translation>Die Dateien der Bänder {bands} fehlen.</translation>
    </message>
    <message>
      <source>The first hundred have a picture. It shows the change in its colour, the register in black, and the surface from blue for low to yellow for high. The row is the feature's number in the layer of changes.</source>
      <translation>Die ersten hundert haben ein Bild. Es zeigt die Änderung in ihrer Farbe, das Kataster in Schwarz und die Oberfläche von Blau für niedrig bis Gelb für hoch. Die Zeile ist die Nummer des Objekts im Layer der Änderungen.</translation>
    </message>
    <message>
      <source>The folder '{path}' cannot be listed, so tiles could be missed. Check its permissions.</source>
      <translation>Der Ordner '{path}' lässt sich nicht auflisten, daher könnten Kacheln fehlen. Prüfen Sie seine Berechtigungen.</translation>
    </message>
    <message>
      <source>The grey levels span {low:.6g} to {high:.6g}.</source>
      <translation>Die Graustufen reichen von {low:.6g} bis {high:.6g}.</translation>
    </message>
    <message>
      <source>The ground in '{name}' lies at about {low:.1f} to {high:.1f} m, but in an nDSM it is at 0. Check that `dsm` and `ndsm` are not mixed up: give a surface model as `dsm`.</source>
      <translation>Der Boden in '{name}' liegt bei etwa {low:.1f} bis {high:.1f} m, in einem nDOM aber bei 0. Prüfen Sie, ob `dsm` und `ndsm` vertauscht sind: Ein Oberflächenmodell gehört in `dsm`.</translation>
    </message>
    <message>
      <source>The ground in the DSM '{surface}' lies about {offset:+.1f} m from the DTM '{terrain}'. Check that they are not mixed up, and have the same unit and datum, or leave the DTM out.</source>
      <translation>Der Boden im DOM '{surface}' weicht etwa {offset:+.1f} m vom DGM '{terrain}' ab. Prüfen Sie, ob sie vertauscht sind und ob Einheit und Höhenbezug gleich sind, oder lassen Sie das DGM weg.</translation>
    </message>
    <message>
      <source>The ground of {count} files is found by the filter.</source>
      <translation>In {count} Dateien wird der Boden mit dem Filter bestimmt.</translation>
    </message>
    <message>
      <source>The inputs do not allow the variables '{variables}'. Indices need bands that `bands` names, such as red,green,blue; morphometry needs a DSM; RFE-6 and RFE-10 need both.</source>
      <translation>Die Eingaben erlauben die Variablen '{variables}' nicht. Indizes brauchen Bänder, die in `bands` benannt sind, z. B. red,green,blue. Morphometrie (morphometry) braucht ein DOM. RFE-6 und RFE-10 brauchen beides.</translation>
    </message>
    <message>
      <source>The job would have {found:.1e} cells, and the limit is {limit:.0e}. Choose a larger cell size or a smaller raster.</source>
      <translation>Der Auftrag hätte {found:.1e} Zellen, die Grenze liegt aber bei {limit:.0e}. Wählen Sie größere Zellen oder ein kleineres Raster.</translation>
    </message>
    <message>
      <source>The labels also set the ranks, so each fifth of them is scored with the ranks of the other four.</source>
      <translation>Die Labels bestimmen auch die Ränge. Daher wird jedes Fünftel mit den Rängen der anderen vier bewertet.</translation>
    </message>
    <message>
      <source>The labels of '{name}' lie too close together to hold some out for validation. Label each class in several places.</source>
      <translation>Die Labels von '{name}' liegen zu dicht beieinander, um einige zur Validierung zurückzuhalten. Labeln Sie jede Klasse an mehreren Orten.</translation>
    </message>
    <message>
      <source>The labels with data are all impervious or all pervious.</source>
      <translation>Die Labels mit Daten sind alle versiegelt oder alle unversiegelt.</translation>
    </message>
    <message>
      <source>The largest come first. At most {count} are listed here; the layer has all.</source>
      <translation>Die größten stehen oben. Hier sind höchstens {count} aufgeführt; der Layer enthält alle.</translation>
    </message>
    <message>
      <source>The last band of '{name}' is marked as transparency, and is not used. If it is near infrared, set `bands` to red,green,blue,nir.</source>
      <translation>Das letzte Band von '{name}' ist als Transparenz markiert und wird nicht verwendet. Ist es nahes Infrarot, setzen Sie `bands` auf red,green,blue,nir.</translation>
    </message>
    <message>
      <source>The layers have no value of '{key}' in common.</source>
      <translation>Die Layer haben keinen Wert von '{key}' gemeinsam.</translation>
    </message>
    <message>
      <source>The map finds {found:.1%} of class “{name}”, and {right:.1%} of what it marks so is right.</source>
      <translation>Die Karte findet {found:.1%} der Klasse „{name}“, und {right:.1%} dessen, was sie so ausweist, sind richtig.</translation>
    </message>
    <message>
      <source>The map for WRF needs an image with a CRS. Set `crs`.</source>
      <translation>Die Karte für WRF braucht ein Bild mit KBS. Geben Sie `crs` an.</translation>
    </message>
    <message>
      <source>The mean squared error of the probabilities; 0 is perfect</source>
      <translation>Der mittlere quadratische Fehler der Wahrscheinlichkeiten; 0 ist perfekt</translation>
    </message>
    <message>
      <source>The mean squared error, with 1 for a wrong class and 0 for a right one</source>
      <translation>Der mittlere quadratische Fehler, mit 1 für eine falsche Klasse und 0 für eine richtige</translation>
    </message>
    <message>
      <source>The mean, over the zones, of how much of each was found</source>
      <translation>Der gefundene Anteil jeder Zone, gemittelt über die Zonen</translation>
    </message>
    <message>
      <source>The metadata of '{name}' cannot be read. Download the product again. ({cause})</source>
      <translation>Die Metadaten von '{name}' können nicht gelesen werden. Laden Sie das Produkt erneut herunter. ({cause})</translation>
    </message>
    <message>
      <source>The model '{name}' cannot be read. It may be damaged or cut short: copy it again. ({cause})</source>
      <translation>Das Modell '{name}' kann nicht gelesen werden. Es ist vielleicht beschädigt oder unvollständig: Kopieren Sie es erneut. ({cause})</translation>
    </message>
    <message>
      <source>The model '{name}' expects as `extra`: {expected}. Given are: {found}.</source>
      <translation>Das Modell '{name}' erwartet als `extra`: {expected}. Angegeben sind: {found}.</translation>
    </message>
    <message>
      <source>The model '{name}' expects {expected} images, but {found} are given.</source>
      <translation>Das Modell '{name}' erwartet {expected} Bilder, angegeben sind aber {found}.</translation>
    </message>
    <message>
      <source>The model '{name}' finds no party walls, so joined buildings stay one polygon unless `parcels` part them.</source>
      <translation>Das Modell '{name}' findet keine Trennwände. Aneinandergebaute Gebäude bleiben daher ein Polygon, sofern `parcels` sie nicht teilt.</translation>
    </message>
    <message>
      <source>The model '{name}' needs `footprints`.</source>
      <translation>Das Modell '{name}' braucht `footprints`.</translation>
    </message>
    <message>
      <source>The model '{name}' needs `photos`, or `footprints` with `matches`.</source>
      <translation>Das Modell '{name}' braucht `photos` oder `footprints` mit `matches`.</translation>
    </message>
    <message>
      <source>The model '{name}' needs an image with the bands {roles}.</source>
      <translation>Das Modell '{name}' braucht ein Bild mit den Bändern {roles}.</translation>
    </message>
    <message>
      <source>The model '{name}' needs heights. Give `dsm` or `ndsm`.</source>
      <translation>Das Modell '{name}' braucht Höhen. Geben Sie `dsm` oder `ndsm` an.</translation>
    </message>
    <message>
      <source>The model does not give a class to every cell of its input.</source>
      <translation>Das Modell weist nicht jeder Zelle seiner Eingabe eine Klasse zu.</translation>
    </message>
    <message>
      <source>The model expects the bands {roles}, but those of '{name}' are {found}. Name them in order in `bands`.</source>
      <translation>Das Modell erwartet die Bänder {roles}, '{name}' hat aber {found}. Nennen Sie sie der Reihe nach in `bands`.</translation>
    </message>
    <message>
      <source>The model expects {expected} bands ({roles}), but '{name}' has {found}.</source>
      <translation>Das Modell erwartet {expected} Bänder ({roles}), '{name}' hat aber {found}.</translation>
    </message>
    <message>
      <source>The model expects {expected} values up to about {high:.4g}, but '{name}' holds {found} values up to {found_high:.4g}. Rescale the image, or train on it.</source>
      <translation>Das Modell erwartet {expected}-Werte bis etwa {high:.4g}, '{name}' enthält aber {found}-Werte bis {found_high:.4g}. Skalieren Sie das Bild um oder trainieren Sie damit.</translation>
    </message>
    <message>
      <source>The model is not saved, because its file could not be opened again. ({cause})</source>
      <translation>Das Modell wird nicht gespeichert, da sich seine Datei nicht wieder öffnen ließ. ({cause})</translation>
    </message>
    <message>
      <source>The model runs on the device '{device}'.</source>
      <translation>Das Modell läuft auf dem Gerät '{device}'.</translation>
    </message>
    <message>
      <source>The model's classes for buildings</source>
      <translation>Die Klassen des Modells für Gebäude</translation>
    </message>
    <message>
      <source>The network for orthophotos needs its encoder, a download of 88 MB. Run Set-up &gt; 'Install the encoder for orthophotos' (installencoder) once.</source>
      <translation>Das Netz für Orthophotos braucht seinen Encoder, einen Download von 88 MB. Führen Sie einmal Einrichtung &gt; 'Encoder für Orthophotos installieren' (installencoder) aus.</translation>
    </message>
    <message>
      <source>The network needs red, green and blue, but the bands of '{name}' are {found}. If it has them, name all bands in order in `bands`, such as blue,green,red,nir.</source>
      <translation>Das Netz braucht Rot, Grün und Blau, aber die Kanäle von '{name}' sind {found}. Sind sie vorhanden, nennen Sie in `bands` alle Kanäle der Reihe nach, etwa blue,green,red,nir.</translation>
    </message>
    <message>
      <source>The numbers are the suggested places, and the dots are your samples.</source>
      <translation>Die Zahlen sind die vorgeschlagenen Orte, die Punkte Ihre Stichproben.</translation>
    </message>
    <message>
      <source>The packages are installed. {cause}</source>
      <translation>Die Pakete sind installiert. {cause}</translation>
    </message>
    <message>
      <source>The parcels '{name}' lie outside the input. Check the layers and their CRS.</source>
      <translation>Die Flurstücke '{name}' liegen außerhalb der Eingabe. Prüfen Sie die Layer und ihr KBS.</translation>
    </message>
    <message>
      <source>The photo '{path}' cannot be read.</source>
      <translation>Das Foto '{path}' kann nicht gelesen werden.</translation>
    </message>
    <message>
      <source>The points have no intensity, so its 2 bands are left out.</source>
      <translation>Die Punkte haben keine Intensität, daher entfallen deren 2 Bänder.</translation>
    </message>
    <message>
      <source>The register is shifted {east:+.1f} m east and {north:+.1f} m north of the detections. That is removed first, and additions are drawn to fit the register. Check the CRS of both.</source>
      <translation>Das Kataster ist gegenüber den Erkennungen um {east:+.1f} m nach Osten und {north:+.1f} m nach Norden versetzt. Das wird zuerst herausgerechnet, und Zubauten werden passend zum Kataster gezeichnet. Prüfen Sie das KBS von beiden.</translation>
    </message>
    <message>
      <source>The register is shifted {east:+.1f} m east and {north:+.1f} m north of the detections. That is removed first.</source>
      <translation>Das Kataster ist gegenüber den Erkennungen um {east:+.1f} m nach Osten und {north:+.1f} m nach Norden versetzt. Das wird zuerst herausgerechnet.</translation>
    </message>
    <message>
      <source>The register shows no systematic shift against the detections.</source>
      <translation>Das Kataster zeigt keinen systematischen Versatz gegenüber den Erkennungen.</translation>
    </message>
    <message>
      <source>The root mean square of how many samples each class missed; it grows with the sample</source>
      <translation>Das quadratische Mittel der je Klasse übersehenen Stichproben; es wächst mit dem Stichprobenumfang</translation>
    </message>
    <message>
      <source>The saved network agrees with PyTorch to {difference:.0e}.</source>
      <translation>Das gespeicherte Netz stimmt bis auf {difference:.0e} mit PyTorch überein.</translation>
    </message>
    <message>
      <source>The saved network differs from PyTorch's by {difference:.2g}.</source>
      <translation>Das gespeicherte Netz weicht um {difference:.2g} von dem in PyTorch ab.</translation>
    </message>
    <message>
      <source>The scheduler at '{address}' has no workers.</source>
      <translation>Der Scheduler unter '{address}' hat keine Worker.</translation>
    </message>
    <message>
      <source>The share of zones 1 to 10 that is right</source>
      <translation>Der richtige Anteil der Zonen 1 bis 10</translation>
    </message>
    <message>
      <source>The share that is on the right side of zones 1 to 10 and A to G</source>
      <translation>Der Anteil, der richtig in die Zonen 1 bis 10 oder A bis G eingeteilt ist</translation>
    </message>
    <message>
      <source>The share that is right</source>
      <translation>Der Anteil, der richtig ist</translation>
    </message>
    <message>
      <source>The source covers none of the buildings. Check the layers and their CRS.</source>
      <translation>Die Quelle deckt keines der Gebäude ab. Prüfen Sie die Layer und ihr KBS.</translation>
    </message>
    <message>
      <source>The sources have no class in common: {classes}. Give them the same names, or relate them in `mapping`.</source>
      <translation>Die Quellen haben keine Klasse gemeinsam: {classes}. Geben Sie den Klassen dieselben Namen oder verknüpfen Sie sie in `mapping`.</translation>
    </message>
    <message>
      <source>The table '{name}' exists, and QGIS cannot replace it safely on this server. Delete it first, or choose a new name.</source>
      <translation>Die Tabelle '{name}' existiert, und QGIS kann sie auf diesem Server nicht sicher ersetzen. Löschen Sie sie zuerst, oder wählen Sie einen neuen Namen.</translation>
    </message>
    <message>
      <source>The table '{name}' is left over, and could not be deleted. ({cause})</source>
      <translation>Die Tabelle '{name}' ist übrig geblieben und ließ sich nicht löschen. ({cause})</translation>
    </message>
    <message>
      <source>The table '{name}' took only {count} of {expected} rows.</source>
      <translation>Die Tabelle '{name}' hat nur {count} von {expected} Zeilen aufgenommen.</translation>
    </message>
    <message>
      <source>The two fields of '{name}' have no class in common. Check that both hold names, or both codes.</source>
      <translation>Die beiden Felder von '{name}' haben keine Klasse gemeinsam. Prüfen Sie, ob beide Namen oder beide Codes enthalten.</translation>
    </message>
    <message>
      <source>The versions conflict: QGIS's Python has {held}, which does not fit {wanted}. Update that package in the way that QGIS was installed, or use a newer QGIS.</source>
      <translation>Die Versionen passen nicht zusammen: Das Python von QGIS hat {held}, was nicht zu {wanted} passt. Aktualisieren Sie dieses Paket auf dem Weg, auf dem QGIS installiert wurde, oder verwenden Sie ein neueres QGIS.</translation>
    </message>
    <message>
      <source>The worker {worker} does not see '{path}'. The inputs and `shared_folder` must lie on storage that all machines have under the same path.</source>
      <translation>Der Worker {worker} sieht '{path}' nicht. Die Eingaben und `shared_folder` müssen auf einem Speicher liegen, den alle Rechner unter demselben Pfad erreichen.</translation>
    </message>
    <message>
      <source>The worker {worker} lacks Urban Fabric, or has another version. Install this one there.</source>
      <translation>Auf dem Worker {worker} fehlt Urban Fabric, oder er hat eine andere Version. Installieren Sie dort diese Version.</translation>
    </message>
    <message>
      <source>Their field that identifies a building</source>
      <translation>Deren Feld, das ein Gebäude identifiziert</translation>
    </message>
    <message>
      <source>There are no points. Choose LAS or LAZ files, or a folder of them.</source>
      <translation>Es gibt keine Punkte. Wählen Sie LAS- oder LAZ-Dateien oder einen Ordner mit solchen Dateien.</translation>
    </message>
    <message>
      <source>There are too few separate places for an interval.</source>
      <translation>Für ein Intervall gibt es zu wenige getrennte Orte.</translation>
    </message>
    <message>
      <source>There is no F1 score for the class '{found}' of '{name}'. Give reference labels, or `scores` with the fields source, class and f1.</source>
      <translation>Für die Klasse '{found}' von '{name}' gibt es keinen F1-Wert. Geben Sie Referenzlabels an oder `scores` mit den Feldern source, class und f1.</translation>
    </message>
    <message>
      <source>There is no build of {package} for QGIS's Python {version} on this system.</source>
      <translation>Für das Python {version} von QGIS gibt es auf diesem System keine Ausgabe von {package}.</translation>
    </message>
    <message>
      <source>There is no folder '{path}'.</source>
      <translation>Den Ordner '{path}' gibt es nicht.</translation>
    </message>
    <message>
      <source>These figures come from labels that were kept out of training, in the area that the model was trained for. Elsewhere it can do worse.</source>
      <translation>Diese Zahlen stammen aus Labels, die vom Training zurückgehalten wurden, und zwar im Gebiet, für das das Modell trainiert wurde. Anderswo kann es schlechter abschneiden.</translation>
    </message>
    <message>
      <source>These figures come from pictures that were kept out of training.</source>
      <translation>Diese Zahlen stammen aus Bildern, die vom Training zurückgehalten wurden.</translation>
    </message>
    <message>
      <source>These figures come from whole blocks of the labels that were kept out of training. Where a class has only one or two polygons, its blocks are parts of those, and its figures are too good.</source>
      <translation>Diese Zahlen stammen aus ganzen Blöcken der Labels, die vom Training zurückgehalten wurden. Hat eine Klasse nur ein oder zwei Polygone, sind ihre Blöcke Teile davon, und ihre Zahlen sind zu gut.</translation>
    </message>
    <message>
      <source>These figures come from whole groups, such as cities, that were kept out of training.</source>
      <translation>Diese Zahlen stammen aus ganzen Gruppen, etwa Städten, die vom Training zurückgehalten wurden.</translation>
    </message>
    <message>
      <source>These figures come from whole polygons of the labels that were kept out of training.</source>
      <translation>Diese Zahlen stammen aus ganzen Polygonen der Labels, die vom Training zurückgehalten wurden.</translation>
    </message>
    <message>
      <source>These files are no LAS, LAZ or ZIP, and are not read: {names}. If they hold points, unpack them or convert them to LAZ.</source>
      <translation>Diese Dateien sind kein LAS, LAZ oder ZIP und werden nicht gelesen: {names}. Falls sie Punkte enthalten, entpacken Sie sie oder wandeln Sie sie in LAZ um.</translation>
    </message>
    <message>
      <source>These files in '{name}' are taken for previews, notes, results or copies of tiles, and are not read: {files}.</source>
      <translation>Diese Dateien in '{name}' gelten als Vorschauen, Notizen, Ergebnisse oder Kopien von Kacheln und werden nicht gelesen: {files}.</translation>
    </message>
    <message>
      <source>They hold for the places that have a reference. Accuracy on such samples is not the accuracy of the whole map: where the town or the survey differs, it can be lower.</source>
      <translation>Sie gelten für die Orte mit Referenz. Die Genauigkeit an solchen Stichproben ist nicht die Genauigkeit der ganzen Karte: Wo die Stadt oder die Aufnahme anders ist, kann sie geringer sein.</translation>
    </message>
    <message>
      <source>This algorithm needs the Python package '{name}'. In the Processing Toolbox, run Urban Fabric &gt; Set-up &gt; Install dependencies, and then try again. ({cause})</source>
      <translation>Dieser Algorithmus braucht das Python-Paket '{name}'. Führen Sie in den Verarbeitungswerkzeugen Urban Fabric &gt; Einrichtung &gt; Abhängigkeiten installieren aus und versuchen Sie es dann erneut. ({cause})</translation>
    </message>
    <message>
      <source>This map has classes and is no mask. Set `correction_field` to a field of '{name}' that gives each correction one of them: {classes}.</source>
      <translation>Diese Karte hat Klassen und ist keine Maske. Setzen Sie `correction_field` auf ein Feld von '{name}', das jeder Korrektur eine davon gibt: {classes}.</translation>
    </message>
    <message>
      <source>This parcel could not be measured, and is not billed.</source>
      <translation>Dieses Flurstück konnte nicht gemessen werden und wird nicht berechnet.</translation>
    </message>
    <message>
      <source>Threads (0: all)</source>
      <translation>Threads (0: alle)</translation>
    </message>
    <message>
      <source>Threads (empty or 0: all)</source>
      <translation>Threads (leer oder 0: alle)</translation>
    </message>
    <message>
      <source>Three sources to building use</source>
      <translation>Von drei Quellen zur Gebäudenutzung</translation>
    </message>
    <message>
      <source>Tier</source>
      <translation>Stufe</translation>
    </message>
    <message>
      <source>Tiers as name: largest area=units, such as small: 100=0.5; large: inf=2</source>
      <translation>Stufen als Name: größte Fläche=Einheiten, z. B. klein: 100=0.5; groß: inf=2</translation>
    </message>
    <message>
      <source>Tile size in cells (empty or 0: automatic)</source>
      <translation>Kachelgröße in Zellen (leer oder 0: automatisch)</translation>
    </message>
    <message>
      <source>To review: {count}.</source>
      <translation>Zu prüfen: {count}.</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>Toleranz</translation>
    </message>
    <message>
      <source>Too few training areas have data in '{name}', so it is left out.</source>
      <translation>Zu wenige Trainingsgebiete haben Daten in '{name}', daher wird es ausgelassen.</translation>
    </message>
    <message>
      <source>Too few training areas have data in '{name}'. Leave that image out, or label each zone in several places.</source>
      <translation>Zu wenige Trainingsgebiete haben Daten in '{name}'. Lassen Sie dieses Bild weg oder labeln Sie jede Zone an mehreren Orten.</translation>
    </message>
    <message>
      <source>Too much of it is not on the map</source>
      <translation>Zu viel davon liegt nicht auf der Karte</translation>
    </message>
    <message>
      <source>Too much of it is uncertain</source>
      <translation>Zu viel davon ist unsicher</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Gesamt</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>Summen</translation>
    </message>
    <message>
      <source>Train HOG-ELM</source>
      <translation>HOG-ELM trainieren</translation>
    </message>
    <message>
      <source>Train HOG-SVM</source>
      <translation>HOG-SVM trainieren</translation>
    </message>
    <message>
      <source>Train a network (FCN)</source>
      <translation>Netz trainieren (FCN)</translation>
    </message>
    <message>
      <source>Train on one source at a time, with either a `backbone` or a `classifier`.</source>
      <translation>Trainieren Sie jeweils mit einer Quelle, entweder mit einem `backbone` oder einem `classifier`.</translation>
    </message>
    <message>
      <source>Trained range</source>
      <translation>Wertebereich im Training</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Training läuft</translation>
    </message>
    <message>
      <source>Training areas</source>
      <translation>Trainingsgebiete</translation>
    </message>
    <message>
      <source>Training builds on the ready network for orthophotos.</source>
      <translation>Das Training baut auf dem fertigen Netz für Orthophotos auf.</translation>
    </message>
    <message>
      <source>Training cannot start: {cause}
It runs in '{python}', which needs PyTorch. Run 'Install dependencies' with PyTorch ticked, or choose another Python in the Processing options.</source>
      <translation>Das Training kann nicht starten: {cause}
Es läuft in '{python}', das dafür PyTorch braucht. Führen Sie 'Abhängigkeiten installieren' aus und kreuzen Sie dabei PyTorch an, oder wählen Sie in den Verarbeitungsoptionen ein anderes Python.</translation>
    </message>
    <message>
      <source>Training failed: {cause}</source>
      <translation>Das Training ist fehlgeschlagen: {cause}</translation>
    </message>
    <message>
      <source>Training on the device '{device}'.</source>
      <translation>Das Training läuft auf dem Gerät '{device}'.</translation>
    </message>
    <message>
      <source>Training report</source>
      <translation>Trainingsbericht</translation>
    </message>
    <message>
      <source>Trains a fully convolutional network on heights, on an image, or on both. This is the most accurate method. Training needs PyTorch; using the model does not.
Training takes a few minutes. With heights it starts from the bundled network for heights, and with an orthophoto alone from the one for orthophotos, so that your register can teach it your town's roofs. FCN-8s is far slower, and downloads VGG-16's ImageNet weights (530 MB) unless you choose a file with them.
Example: choose a DSM or an orthophoto, and as labels the footprints of a part of the town. The ground among them is learnt as 'other'. With a class field, any classes are learnt.
The scores come from blocks that were held out of training. Use the model with 'Extract buildings' or 'Apply a model'.</source>
      <translation>Trainiert ein vollständig faltendes Netz (FCN) mit Höhen, mit einem Bild oder mit beidem. Das ist die genaueste Methode. Das Training braucht PyTorch, das Anwenden des Modells nicht.
Das Training dauert wenige Minuten. Mit Höhen geht es vom mitgelieferten Netz für Höhen aus, mit einem Orthophoto allein vom Netz für Orthophotos, sodass Ihr Kataster ihm die Dächer Ihrer Stadt beibringen kann. FCN-8s ist viel langsamer und lädt die ImageNet-Gewichte von VGG-16 herunter (530 MB), sofern Sie keine Datei mit diesen Gewichten wählen.
Beispiel: Wählen Sie ein DOM oder ein Orthophoto und als Labels die Grundrisse eines Teils der Stadt. Der Bereich dazwischen wird als 'other' gelernt. Mit einem Klassenfeld werden beliebige Klassen gelernt.
Die Gütemaße stammen aus Blöcken, die vom Training zurückgehalten wurden. Verwenden Sie das Modell mit 'Gebäude extrahieren' oder 'Modell anwenden'.</translation>
    </message>
    <message>
      <source>Tries sets of variables with several classifiers on your labelled segments, and advises the smallest set that is as good as the best. It takes a few minutes.
Example: choose the inputs that you would give 'Classify land cover by segment'. To try sets of your own, type them like this: bands; bands + RGB indices; PCA.</source>
      <translation>Testet Variablensätze mit mehreren Klassifikatoren an Ihren gelabelten Segmenten und empfiehlt den kleinsten Satz, der so gut ist wie der beste. Das dauert einige Minuten.
Beispiel: Wählen Sie dieselben Eingaben wie für 'Landbedeckung segmentweise klassifizieren'. Eigene Sätze geben Sie so ein: bands; bands + RGB indices; PCA.</translation>
    </message>
    <message>
      <source>True class</source>
      <translation>Wahre Klasse</translation>
    </message>
    <message>
      <source>Tune the classifier</source>
      <translation>Klassifikator optimieren</translation>
    </message>
    <message>
      <source>Turns a Sentinel-2 (L1C or L2A) or Landsat Collection 2 download into one raster of reflectance with named bands. Clouds and their shadows become nodata.
Example: choose the ZIP or TAR file as you downloaded it, or the MTD_MSIL2A.xml or MTL file in its folder, and draw an extent around your city.</source>
      <translation>Macht aus einem Download von Sentinel-2 (L1C oder L2A) oder Landsat Collection 2 ein einziges Raster der Reflexionsgrade mit benannten Bändern. Wolken und ihre Schatten erhalten den Leerwert.
Beispiel: Wählen Sie die ZIP- oder TAR-Datei, wie Sie sie heruntergeladen haben, oder die Datei MTD_MSIL2A.xml oder MTL in ihrem Ordner. Zeichnen Sie eine Ausdehnung um Ihre Stadt.</translation>
    </message>
    <message>
      <source>Turns a building mask into polygons with straight walls and right angles. Diagonals, curves and courtyards are kept. Where no such outline fits, the field 'regular' is false and the outline follows the cells.
Example: choose the class map of a trained model, and the DSM to get each building's ground, eaves and ridge height, its volume and its storeys. With parcels, a row of houses is cut into single ones.</source>
      <translation>Wandelt eine Gebäudemaske in Polygone mit geraden Wänden und rechten Winkeln um. Schrägen, Rundungen und Innenhöfe bleiben erhalten. Wo kein solcher Umriss passt, ist das Feld 'regular' false, und der Umriss folgt den Zellen.
Beispiel: Wählen Sie die Klassenkarte eines trainierten Modells und das DOM, um für jedes Gebäude Gelände-, Trauf- und Firsthöhe, Volumen und Geschosszahl zu erhalten. Mit Flurstücken wird eine Häuserzeile in einzelne Häuser geteilt.</translation>
    </message>
    <message>
      <source>Two files would be written as '{name}'. Rename one, or filter them apart.</source>
      <translation>Zwei Dateien würden als '{name}' geschrieben. Benennen Sie eine um, oder filtern Sie sie getrennt.</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Typ</translation>
    </message>
    <message>
      <source>Under this tariff more paving would cost less: an area of {area:g} gives {below:g} units, and a larger one {above:g}. Check `tiers` and `unit_area`.</source>
      <translation>Mit diesem Tarif würde mehr Versiegelung weniger kosten: Eine Fläche von {area:g} ergibt {below:g} Einheiten, eine größere {above:g}. Prüfen Sie `tiers` und `unit_area`.</translation>
    </message>
    <message>
      <source>Unit of areas</source>
      <translation>Einheit der Flächen</translation>
    </message>
    <message>
      <source>Unit of the heights</source>
      <translation>Einheit der Höhen</translation>
    </message>
    <message>
      <source>Units</source>
      <translation>Einheiten</translation>
    </message>
    <message>
      <source>Units are rounded down to steps of {step}.</source>
      <translation>Einheiten werden auf Vielfache von {step} abgerundet.</translation>
    </message>
    <message>
      <source>Units are rounded to the nearest step of {step}.</source>
      <translation>Einheiten werden auf das nächste Vielfache von {step} gerundet.</translation>
    </message>
    <message>
      <source>Units are rounded up to steps of {step}.</source>
      <translation>Einheiten werden auf Vielfache von {step} aufgerundet.</translation>
    </message>
    <message>
      <source>Unlike any sample</source>
      <translation>Keiner Stichprobe ähnlich</translation>
    </message>
    <message>
      <source>Up to</source>
      <translation>Bis</translation>
    </message>
    <message>
      <source>Update a register</source>
      <translation>Kataster fortführen</translation>
    </message>
    <message>
      <source>Updated register</source>
      <translation>Fortgeführtes Kataster</translation>
    </message>
    <message>
      <source>Urban Fabric needs Python {oldest_python} and GDAL {oldest_gdal} or later, but this QGIS has Python {python} and GDAL {gdal}, so its algorithms are not loaded. Install a QGIS that has them: on macOS 3.44 or later, and on Linux that of a newer release of the system, or of conda-forge.</source>
      <translation>Urban Fabric braucht Python {oldest_python} und GDAL {oldest_gdal} oder neuer, dieses QGIS hat aber Python {python} und GDAL {gdal}. Die Algorithmen werden daher nicht geladen. Installieren Sie ein passendes QGIS: unter macOS 3.44 oder neuer, unter Linux das einer neueren Version des Systems oder das von conda-forge.</translation>
    </message>
    <message>
      <source>UrbanFabric</source>
      <translation>UrbanFabric</translation>
    </message>
    <message>
      <source>Use “{variables}” with {classifier}: {count} variables and an accuracy of {accuracy:.1%}.</source>
      <translation>Verwenden Sie „{variables}“ mit {classifier}: {count} Variablen und eine Genauigkeit von {accuracy:.1%}.</translation>
    </message>
    <message>
      <source>User's accuracy</source>
      <translation>Nutzergenauigkeit</translation>
    </message>
    <message>
      <source>VGG-16 weights for FCN-8s</source>
      <translation>VGG-16-Gewichte für FCN-8s</translation>
    </message>
    <message>
      <source>Validating</source>
      <translation>Validierung läuft</translation>
    </message>
    <message>
      <source>Validation</source>
      <translation>Validierung</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Value of black (empty: automatic)</source>
      <translation>Wert für Schwarz (leer: automatisch)</translation>
    </message>
    <message>
      <source>Value of buildings (empty: 1 in a mask)</source>
      <translation>Wert der Gebäude (leer: 1 in einer Maske)</translation>
    </message>
    <message>
      <source>Value of white (empty: automatic)</source>
      <translation>Wert für Weiß (leer: automatisch)</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>Variablen</translation>
    </message>
    <message>
      <source>Vegetation mask</source>
      <translation>Vegetationsmaske</translation>
    </message>
    <message>
      <source>Weighs the probabilities that each source gives its few best classes. It needs no reference, and a sure source outweighs a doubtful one.
Example: choose several results of 'Predict building use', and type the name of the field with the building's number. Or choose probability rasters.</source>
      <translation>Gewichtet die Wahrscheinlichkeiten, die jede Quelle ihren wenigen besten Klassen gibt. Eine Referenz ist nicht nötig, und eine sichere Quelle wiegt mehr als eine unsichere.
Beispiel: Wählen Sie mehrere Ergebnisse von 'Gebäudenutzung vorhersagen' und geben Sie den Namen des Feldes mit der Gebäudenummer ein. Oder wählen Sie Wahrscheinlichkeitsraster.</translation>
    </message>
    <message>
      <source>Weight of position</source>
      <translation>Gewicht der Lage</translation>
    </message>
    <message>
      <source>Weighted accuracy</source>
      <translation>Gewichtete Genauigkeit</translation>
    </message>
    <message>
      <source>What each source adds</source>
      <translation>Was jede Quelle beiträgt</translation>
    </message>
    <message>
      <source>What is found, and how many false alarms there are, as the probability needed for a class is lowered. The closer a curve comes to the top left corner, the better; the dotted line is guessing.</source>
      <translation>Was gefunden wird und wie viele Fehlalarme es gibt, wenn die für eine Klasse nötige Wahrscheinlichkeit sinkt. Je näher eine Kurve der linken oberen Ecke kommt, desto besser. Die gepunktete Linie entspricht Raten.</translation>
    </message>
    <message>
      <source>What it says</source>
      <translation>Bedeutung</translation>
    </message>
    <message>
      <source>What was compared is a sample. The counts are scaled to all labelled cells.</source>
      <translation>Verglichen wurde eine Stichprobe. Die Zahlen sind auf alle gelabelten Zellen hochgerechnet.</translation>
    </message>
    <message>
      <source>Where map and reference agree on the class, as a share of where either has it</source>
      <translation>Die Fläche, auf der Karte und Referenz beide die Klasse zeigen, als Anteil der Fläche, auf der mindestens eine sie zeigt</translation>
    </message>
    <message>
      <source>Where sources differ, the one that is best at the class that it names wins. The F1 scores come from a table, else from the reference, else from our own predictions, which carry them.
Example: choose the results of 'Predict building use' from photos, an orthophoto and LiDAR, and type the name of the field with the building's number.</source>
      <translation>Wo Quellen voneinander abweichen, gewinnt diejenige, die bei der von ihr genannten Klasse am besten ist. Die F1-Werte stammen aus einer Tabelle, sonst aus der Referenz, sonst aus den Vorhersagen von Urban Fabric, die sie enthalten.
Beispiel: Wählen Sie die Ergebnisse von 'Gebäudenutzung vorhersagen' aus Fotos, einem Orthophoto und LiDAR und geben Sie den Namen des Feldes mit der Gebäudenummer ein.</translation>
    </message>
    <message>
      <source>Where the errors are</source>
      <translation>Wo die Fehler liegen</translation>
    </message>
    <message>
      <source>Where the tiles '{name}' and '{other}' meet, the heights of one are {ratio:.4g} times those of the other. Convert one of them, or state the unit in the band of every tile.</source>
      <translation>Wo die Kacheln '{name}' und '{other}' aneinandergrenzen, sind die Höhen der einen das {ratio:.4g}-Fache der anderen. Rechnen Sie eine um, oder geben Sie die Einheit im Band jeder Kachel an.</translation>
    </message>
    <message>
      <source>Where to draw the next samples</source>
      <translation>Wo die nächsten Stichproben zu zeichnen sind</translation>
    </message>
    <message>
      <source>Which class of the model '{name}' is buildings? Set `building_class` to one of: {classes}.</source>
      <translation>Welche Klasse des Modells '{name}' steht für Gebäude? Setzen Sie `building_class` auf eine von diesen: {classes}.</translation>
    </message>
    <message>
      <source>Whole areas or groups were held out, and each image is scored where it has data. The margins are standard deviations over the folds: smaller differences may be chance. Nothing is smoothed, so a map does better.</source>
      <translation>Ganze Gebiete oder Gruppen wurden zurückgehalten, und jedes Bild wird dort bewertet, wo es Daten hat. Die Fehlerspannen sind Standardabweichungen über die Teilmengen: Kleinere Unterschiede können Zufall sein. Es wird nichts geglättet, daher schneidet eine Karte besser ab.</translation>
    </message>
    <message>
      <source>Whole polygons or blocks were held out, and tuning and selection never saw them. “As good” means within one standard error. The best of many scores is a little flattered, and accuracy on samples is not the accuracy of a map.</source>
      <translation>Ganze Polygone oder Blöcke wurden zurückgehalten und flossen nie in Optimierung und Auswahl ein. „So gut“ heißt: innerhalb eines Standardfehlers. Das beste von vielen Ergebnissen ist etwas geschönt, und die Genauigkeit an Stichproben ist nicht die Genauigkeit einer Karte.</translation>
    </message>
    <message>
      <source>Within the doubt: it keeps its billed area</source>
      <translation>Innerhalb der Unsicherheit: Es behält seine berechnete Fläche</translation>
    </message>
    <message>
      <source>Without `correction_field`, every correction counts as impervious.</source>
      <translation>Ohne `correction_field` gilt jede Korrektur als versiegelt.</translation>
    </message>
    <message>
      <source>Without `dsm`, a building that the detection has missed cannot be told from one that is gone. Both are 'not assessable', with the reason 'no heights'.</source>
      <translation>Ohne `dsm` lässt sich ein Gebäude, das die Erkennung übersehen hat, nicht von einem verschwundenen unterscheiden. Beide sind 'not assessable', mit dem Grund 'no heights'.</translation>
    </message>
    <message>
      <source>Without `image`, the statements show no orthophoto.</source>
      <translation>Ohne `image` zeigen die Bescheide kein Orthophoto.</translation>
    </message>
    <message>
      <source>Without a heading, look this far</source>
      <translation>Suchweite ohne Blickrichtung</translation>
    </message>
    <message>
      <source>Workflows</source>
      <translation>Arbeitsabläufe</translation>
    </message>
    <message>
      <source>Works on cells of</source>
      <translation>Zellgröße der Verarbeitung</translation>
    </message>
    <message>
      <source>Writes 13 named bands of statistics over 3 x 3 cells: of the first and last returns' heights above the ground, the intensity, the slope and the nDSM. A cloud without last returns or intensity gets fewer bands, and the log says which are left out.
Example: choose the tiles of a survey and a cell size of 1 m.</source>
      <translation>Schreibt 13 benannte Bänder mit Statistiken über 3 x 3 Zellen: für die Höhen der ersten und letzten Echos über Grund, die Intensität, die Neigung und das nDOM. Eine Punktwolke ohne letzte Echos oder Intensität erhält weniger Bänder. Das Protokoll nennt die ausgelassenen.
Beispiel: Wählen Sie die Kacheln einer Befliegung und eine Zellgröße von 1 m.</translation>
    </message>
    <message>
      <source>Writes a page on what a model file needs, which classes it maps and how it scored.
Example: choose a model from a colleague to see which image bands it expects.</source>
      <translation>Schreibt eine Seite darüber, was eine Modelldatei braucht, welche Klassen sie kartiert und wie gut sie abgeschnitten hat.
Beispiel: Wählen Sie ein Modell aus dem Kollegenkreis, um zu sehen, welche Bildbänder es erwartet.</translation>
    </message>
    <message>
      <source>Writes an invented town to try the algorithms on: heights, an image, and the true buildings and land cover.
Example: run this, then 'Extract buildings' on its dsm.tif. The bundled network was trained on towns like it, so scores on it say nothing about real accuracy.</source>
      <translation>Schreibt eine erfundene Stadt zum Ausprobieren der Algorithmen: Höhen, ein Bild sowie die wahren Gebäude und die wahre Landbedeckung.
Beispiel: Führen Sie diesen Algorithmus aus, dann 'Gebäude extrahieren' mit der erzeugten dsm.tif. Das mitgelieferte Netz wurde mit ähnlichen Städten trainiert. Die Gütemaße sagen hier daher nichts über die tatsächliche Genauigkeit aus.</translation>
    </message>
    <message>
      <source>Writes each file again with its ground points in class 2 and its low outliers in class 7. Existing ground classes are not used. Neighbouring tiles are filtered as one.
Example: choose a folder of LAZ tiles and an empty folder for the output. The morphological method is the more accurate; the cloth is the cloth simulation filter.</source>
      <translation>Schreibt jede Datei neu, mit den Bodenpunkten in Klasse 2 und den tiefen Ausreißern in Klasse 7. Vorhandene Bodenklassen werden nicht verwendet. Benachbarte Kacheln werden gemeinsam gefiltert.
Beispiel: Wählen Sie einen Ordner mit LAZ-Kacheln und einen leeren Ordner für die Ausgabe. Die morphologische Methode ist die genauere. Das Tuch (cloth) ist der Cloth Simulation Filter.</translation>
    </message>
    <message>
      <source>Writes maps on cells of</source>
      <translation>Zellgröße der Karten</translation>
    </message>
    <message>
      <source>Writing</source>
      <translation>Daten werden geschrieben</translation>
    </message>
    <message>
      <source>Your share, as others hold this ground too</source>
      <translation>Ihr Anteil, da die Fläche auch anderen gehört</translation>
    </message>
    <message>
      <source>Zone</source>
      <translation>Zone</translation>
    </message>
    <message>
      <source>Zone field (empty: the folders of a KML file)</source>
      <translation>Zonenfeld (leer: die Ordner einer KML-Datei)</translation>
    </message>
    <message>
      <source>`bands` has {found} lists for {expected} images. Give one for all, or one for each with semicolons between them.</source>
      <translation>`bands` hat {found} Listen für {expected} Bilder. Geben Sie eine für alle an oder eine je Bild, durch Semikolons getrennt.</translation>
    </message>
    <message>
      <source>`cityjson` needs heights, and a model that uses them.</source>
      <translation>`cityjson` braucht Höhen und ein Modell, das sie verwendet.</translation>
    </message>
    <message>
      <source>`count` must be at least {least}: 2 for each class.</source>
      <translation>`count` muss mindestens {least} sein: 2 je Klasse.</translation>
    </message>
    <message>
      <source>`crs` has heights in units of {given:.7g} m, but '{name}' says {own:.7g} m. Set `height_unit` to the right one.</source>
      <translation>`crs` hat Höhen in Einheiten von {given:.7g} m, aber '{name}' nennt {own:.7g} m. Setzen Sie `height_unit` auf die richtige Einheit.</translation>
    </message>
    <message>
      <source>`crs` is {given}, but '{name}' says that it is in {own}. `crs` is only for inputs that have none: leave it empty. If the file is wrong, load it as a layer and set that layer's CRS, or correct the file.</source>
      <translation>`crs` ist {given}, aber '{name}' nennt {own}. `crs` gilt nur für Eingaben ohne KBS: Lassen Sie es leer. Ist die Datei falsch, laden Sie sie als Layer und setzen Sie dessen KBS, oder korrigieren Sie die Datei.</translation>
    </message>
    <message>
      <source>`date` must be year-month-day, such as 2026-03-31, but is '{given}'.</source>
      <translation>`date` muss die Form Jahr-Monat-Tag haben, etwa 2026-03-31, ist aber '{given}'.</translation>
    </message>
    <message>
      <source>`earlier_dsm` is compared with `dsm`. Give both.</source>
      <translation>`earlier_dsm` wird mit `dsm` verglichen. Geben Sie beide an.</translation>
    </message>
    <message>
      <source>`field`, `extra` and `suggestions` need `labels`. Give those, or leave them out.</source>
      <translation>`field`, `extra` und `suggestions` brauchen `labels`. Geben Sie diese an, oder lassen Sie jene weg.</translation>
    </message>
    <message>
      <source>`group` needs a field with 2 to 100 values among the labels that have data.</source>
      <translation>`group` braucht ein Feld mit 2 bis 100 Werten unter den Labels, die Daten haben.</translation>
    </message>
    <message>
      <source>`indices` need to know the bands of '{name}'. Name them in order in `bands`.</source>
      <translation>Für `indices` müssen die Bänder von '{name}' bekannt sein. Nennen Sie sie der Reihe nach in `bands`.</translation>
    </message>
    <message>
      <source>`layers` need `key`, their common field, and as any reference a layer with it.</source>
      <translation>`layers` brauchen `key`, ihr gemeinsames Feld. Eine Referenz muss ein Layer mit diesem Feld sein.</translation>
    </message>
    <message>
      <source>`mapping` relates '{coarse}' to '{fine}', but the classes are: {classes}.</source>
      <translation>`mapping` verknüpft '{coarse}' mit '{fine}', die Klassen sind aber: {classes}.</translation>
    </message>
    <message>
      <source>`offset` can be at most twice `radius`, or no pair fits in the square.</source>
      <translation>`offset` darf höchstens doppelt so groß wie `radius` sein, sonst passt kein Paar in das Quadrat.</translation>
    </message>
    <message>
      <source>`rate` is the fee for one unit, so it needs `unit_area` or `tiers`.</source>
      <translation>`rate` ist die Gebühr je Einheit und braucht daher `unit_area` oder `tiers`.</translation>
    </message>
    <message>
      <source>`runoff` gives the class '{name}' two factors. Keep one of them.</source>
      <translation>`runoff` gibt der Klasse '{name}' zwei Faktoren. Behalten Sie einen davon.</translation>
    </message>
    <message>
      <source>`runoff` has no factor for the class '{found}' of '{name}'. Give each class one.</source>
      <translation>`runoff` hat keinen Beiwert für die Klasse '{found}' von '{name}'. Geben Sie für jede Klasse einen an.</translation>
    </message>
    <message>
      <source>`tag_map` holds '{part}'. Give OSM, a table with the fields tag and class, or entries such as garage=other.</source>
      <translation>`tag_map` enthält '{part}'. Geben Sie OSM, eine Tabelle mit den Feldern tag und class oder Einträge wie garage=other an.</translation>
    </message>
    <message>
      <source>`tag_map` lacks these tags, so they are unlabelled: {tags}.</source>
      <translation>Diese Tags fehlen in `tag_map` und bleiben daher ohne Label: {tags}.</translation>
    </message>
    <message>
      <source>`tiers` names the area {area:g} twice.</source>
      <translation>`tiers` nennt die Fläche {area:g} zweimal.</translation>
    </message>
    <message>
      <source>`variables` can take PCA or RFE, but not both.</source>
      <translation>`variables` kann PCA oder RFE enthalten, aber nicht beides.</translation>
    </message>
    <message>
      <source>`weights` is a VGG-16 file. It needs the architecture FCN-8s, and no `base_model`.</source>
      <translation>`weights` ist eine VGG-16-Datei. Sie braucht die Architektur FCN-8s, und `base_model` muss leer sein.</translation>
    </message>
    <message>
      <source>`wrf` is for climate zones, and '{name}' maps others.</source>
      <translation>`wrf` gilt für Klimazonen, '{name}' kartiert aber andere Klassen.</translation>
    </message>
    <message>
      <source>always the commonest class</source>
      <translation>immer die häufigste Klasse</translation>
    </message>
    <message>
      <source>an image</source>
      <translation>ein Bild</translation>
    </message>
    <message>
      <source>extra layers</source>
      <translation>Zusatzlayer</translation>
    </message>
    <message>
      <source>false negative</source>
      <translation>falsch negativ</translation>
    </message>
    <message>
      <source>false positive</source>
      <translation>falsch positiv</translation>
    </message>
    <message>
      <source>footprints</source>
      <translation>Gebäudegrundrisse</translation>
    </message>
    <message>
      <source>heights (a DSM, with or without a DTM, or an nDSM)</source>
      <translation>Höhen (ein DOM, mit oder ohne DGM, oder ein nDOM)</translation>
    </message>
    <message>
      <source>photos</source>
      <translation>Fotos</translation>
    </message>
    <message>
      <source>pip could not install the packages, and nothing was changed. {cause}</source>
      <translation>pip konnte die Pakete nicht installieren, und nichts wurde geändert. {cause}</translation>
    </message>
    <message>
      <source>pip: {line}</source>
      <translation>pip: {line}</translation>
    </message>
    <message>
      <source>right</source>
      <translation>richtig</translation>
    </message>
    <message>
      <source>the input</source>
      <translation>wie die Eingabe</translation>
    </message>
    <message>
      <source>true negative</source>
      <translation>richtig negativ</translation>
    </message>
    <message>
      <source>true positive</source>
      <translation>richtig positiv</translation>
    </message>
    <message>
      <source>wrong</source>
      <translation>falsch</translation>
    </message>
    <message>
      <source>{cause} Training goes on without that network, and needs many more labels.</source>
      <translation>{cause} Das Training läuft ohne dieses Netz weiter und braucht viel mehr Labels.</translation>
    </message>
    <message>
      <source>{count:,} buildings differ from the register and need a look.</source>
      <translation>{count:,} Gebäude weichen vom Kataster ab und sollten geprüft werden.</translation>
    </message>
    <message>
      <source>{count:,} stray points lie far from all others, and are taken for noise.</source>
      <translation>{count:,} verstreute Punkte liegen weit von allen anderen und gelten als Rauschen.</translation>
    </message>
    <message>
      <source>{count} accepted rows name no change, and are passed over. To apply one, set its status, such as new or demolished.</source>
      <translation>{count} angenommene Zeilen nennen keine Änderung und werden übergangen. Um eine zu übernehmen, setzen Sie ihren Status, etwa auf new oder demolished.</translation>
    </message>
    <message>
      <source>{count} cells of the reference are nodata on the map, and are left out.</source>
      <translation>{count} Zellen der Referenz haben in der Karte den Leerwert und werden ausgelassen.</translation>
    </message>
    <message>
      <source>{count} closed lines of '{name}' are taken as the outlines of polygons.</source>
      <translation>{count} geschlossene Linien von '{name}' gelten als Umrisse von Polygonen.</translation>
    </message>
    <message>
      <source>{count} demolished buildings are left out. Give `removed` to have them as a layer.</source>
      <translation>{count} abgerissene Gebäude werden weggelassen. Geben Sie `removed` an, um sie als Layer zu erhalten.</translation>
    </message>
    <message>
      <source>{count} detections lie beyond the register, and are not assessed. If it is complete there too, give that as `area`, and they will be new.</source>
      <translation>{count} Erkennungen liegen außerhalb des Katasters und werden nicht bewertet. Ist es auch dort vollständig, geben Sie dieses Gebiet als `area` an; dann gelten sie als neu.</translation>
    </message>
    <message>
      <source>{count} features of '{name}' have no class or no usable geometry, and are skipped.</source>
      <translation>{count} Objekte von '{name}' haben keine Klasse oder keine brauchbare Geometrie und werden übersprungen.</translation>
    </message>
    <message>
      <source>{count} footprints lie where there are no heights, so their fields are empty.</source>
      <translation>{count} Grundrisse liegen dort, wo es keine Höhen gibt; ihre Felder bleiben leer.</translation>
    </message>
    <message>
      <source>{count} images</source>
      <translation>{count} Bilder</translation>
    </message>
    <message>
      <source>{count} of {total} get a class.</source>
      <translation>{count} von {total} erhalten eine Klasse.</translation>
    </message>
    <message>
      <source>{count} photos show one of the footprints.</source>
      <translation>{count} Fotos zeigen einen der Grundrisse.</translation>
    </message>
    <message>
      <source>{count} photos: {status}.</source>
      <translation>{count} Fotos: {status}.</translation>
    </message>
    <message>
      <source>{count} placemarks in '{folder}' name no zone, and are left out.</source>
      <translation>{count} Ortsmarken in '{folder}' nennen keine Zone und werden ausgelassen.</translation>
    </message>
    <message>
      <source>{count} points share a cell with another or lie outside, and are left out.</source>
      <translation>{count} Punkte teilen sich eine Zelle mit einem anderen oder liegen außerhalb und werden ausgelassen.</translation>
    </message>
    <message>
      <source>{count} rows lack a class, and are left out.</source>
      <translation>{count} Zeilen haben keine Klasse und werden ausgelassen.</translation>
    </message>
    <message>
      <source>{count} rows of '{name}' are totals, and are left out.</source>
      <translation>{count} Zeilen von '{name}' sind Summen und werden ausgelassen.</translation>
    </message>
    <message>
      <source>{count} variables are used: {names}.</source>
      <translation>{count} Variablen werden verwendet: {names}.</translation>
    </message>
    <message>
      <source>{index} needs reflectance from 0 to 1, and '{name}' holds larger values. Make the image with 'Stack a satellite product', or give its bands a scale.</source>
      <translation>{index} braucht Reflexionsgrade von 0 bis 1, '{name}' enthält aber größere Werte. Erzeugen Sie das Bild mit 'Satellitenprodukt stapeln' oder geben Sie seinen Bändern einen Skalierungsfaktor.</translation>
    </message>
    <message>
      <source>{index} needs the bands {wanted}, but those of '{name}' are {found}. Name them in order in `bands`, such as blue,green,red,nir.</source>
      <translation>{index} braucht die Bänder {wanted}, '{name}' hat aber {found}. Nennen Sie sie der Reihe nach in `bands`, z. B. blue,green,red,nir.</translation>
    </message>
    <message>
      <source>{name} '{given}' cannot be opened. It may be missing, damaged or cut short.</source>
      <translation>{name} '{given}' kann nicht geöffnet werden. Die Datei fehlt vielleicht oder ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
      <source>{name} cannot be '{given}'. Choose one of: {options}.</source>
      <translation>{name} kann nicht '{given}' sein. Wählen Sie aus: {options}.</translation>
    </message>
    <message>
      <source>{name} cannot be written: {cause}</source>
      <translation>{name} kann nicht geschrieben werden: {cause}</translation>
    </message>
    <message>
      <source>{parameter} holds '{item}'. Write each entry as name=value, with semicolons between them.</source>
      <translation>{parameter} enthält '{item}'. Schreiben Sie jeden Eintrag als Name=Wert, durch Semikolons getrennt.</translation>
    </message>
    <message>
      <source>{parameter} names '{name}', which is no class. The classes are: {classes}.</source>
      <translation>{parameter} nennt '{name}'. Das ist keine Klasse. Die Klassen sind: {classes}.</translation>
    </message>
    <message>
      <source>{product}: the bands {bands}, on cells of {size:.4g} m.</source>
      <translation>{product}: die Bänder {bands}, mit Zellen von {size:.4g} m.</translation>
    </message>
    <message>
      <source>{share:.1%} of the cells are clear and have data.</source>
      <translation>{share:.1%} der Zellen sind wolkenfrei und haben Daten.</translation>
    </message>
    <message>
      <source>{share:.1%} of the cells have image values outside the trained range.</source>
      <translation>{share:.1%} der Zellen haben Bildwerte außerhalb des Wertebereichs im Training.</translation>
    </message>
    <message>
      <source>{share:.1%} of what was compared is right.</source>
      <translation>{share:.1%} der verglichenen Daten sind richtig.</translation>
    </message>
    <message>
      <source>{used} of {given} could be used, of the {labelled} that have a class.</source>
      <translation>{used} von {given} waren verwendbar; {labelled} haben eine Klasse.</translation>
    </message>
    <message>
      <source>{where} holds '{value}', but needs a number from {low:g} to {high:g}.</source>
      <translation>{where} enthält '{value}', braucht aber eine Zahl von {low:g} bis {high:g}.</translation>
    </message>
    <message>
      <source>{where} holds '{value}', but needs a number without %.</source>
      <translation>{where} enthält '{value}', braucht aber eine Zahl ohne %.</translation>
    </message>
    <message>
      <source>{where} holds '{value}', but needs a whole number from {low:.12g} to {high:.12g}.</source>
      <translation>{where} enthält '{value}', braucht aber eine ganze Zahl von {low:.12g} bis {high:.12g}.</translation>
    </message>
    <message>
      <source>{where} holds '{value}', whose mark could be for thousands or decimals. Write it as {large:.12g}, or as {small:.4f}.</source>
      <translation>{where} enthält '{value}', dessen Trennzeichen für Tausender oder Dezimalstellen stehen könnte. Schreiben Sie {large:.12g} oder {small:.4f}.</translation>
    </message>
  </context>
</TS>