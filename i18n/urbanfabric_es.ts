<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es">
  <!-- Translated by a language model, and not yet checked by a native speaker. -->
  <context>
    <name>UrbanFabric</name>
    <message>
      <source>'{matches}' does not fit '{name}'. Give the footprints and the `key` that the photos were matched with. In a row that you correct yourself, empty area_m2.</source>
      <translation>'{matches}' no corresponde a '{name}'. Indique las huellas y el `key` con que se asociaron las fotos. Si corrige una fila a mano, deje vacío area_m2.</translation>
    </message>
    <message>
      <source>'{name}' cannot be fine-tuned: its method is {method}. Choose a model from 'Train a network (FCN)', or none.</source>
      <translation>'{name}' no se puede ajustar: su método es {method}. Elija un modelo de 'Entrenar una red (FCN)', o ninguno.</translation>
    </message>
    <message>
      <source>'{name}' cannot be read as a point cloud. It may be damaged or cut short: copy it again. ({cause})</source>
      <translation>No se puede leer '{name}' como nube de puntos. El archivo puede estar dañado o incompleto: vuelva a copiarlo. ({cause})</translation>
    </message>
    <message>
      <source>'{name}' cannot be read. It may be damaged or cut short: copy or export it again. ({cause})</source>
      <translation>No se puede leer '{name}'. El archivo puede estar dañado o incompleto: vuelva a copiarlo o exportarlo. ({cause})</translation>
    </message>
    <message>
      <source>'{name}' cannot be unzipped. Unzip it yourself, or if it is damaged, copy it again. ({cause})</source>
      <translation>No se puede descomprimir '{name}'. Descomprímalo usted o, si está dañado, cópielo de nuevo. ({cause})</translation>
    </message>
    <message>
      <source>'{name}' cannot be written. Give it one of the endings {endings}.</source>
      <translation>No se puede escribir '{name}'. Use una de estas extensiones de archivo: {endings}.</translation>
    </message>
    <message>
      <source>'{name}' cannot hold all of the text in the field '{field}'. It is cut in {count} rows, the first being row {row}. Write a GeoPackage to keep it whole.</source>
      <translation>'{name}' no admite todo el texto del campo '{field}'. Se recorta en {count} filas, y la primera es la fila {row}. Escriba un GeoPackage para conservarlo entero.</translation>
    </message>
    <message>
      <source>'{name}' cannot hold this layer, which mixes points, lines or polygons. Write a GeoPackage.</source>
      <translation>'{name}' no admite esta capa, que mezcla puntos, líneas o polígonos. Escriba un GeoPackage.</translation>
    </message>
    <message>
      <source>'{name}' declares no unit, and objects with the outline of a car would be about {height:.1f} m tall. If it is in feet, set `height_unit`.</source>
      <translation>'{name}' no declara unidad, y los objetos con contorno de coche medirían unos {height:.1f} m de alto. Si está en pies, indique `height_unit`.</translation>
    </message>
    <message>
      <source>'{name}' declares no unit, and would have houses or trees {height:.0f} m tall. It seems to be in decimetres, centimetres or millimetres: set `height_unit`.</source>
      <translation>'{name}' no declara unidad, y tendría casas o árboles de {height:.0f} m de alto. Parece estar en decímetros, centímetros o milímetros: indique `height_unit`.</translation>
    </message>
    <message>
      <source>'{name}' declares no unit, and would have houses or trees {height:.0f} m tall. It seems to be in decimetres: set `height_unit`.</source>
      <translation>'{name}' no declara unidad, y tendría casas o árboles de {height:.0f} m de alto. Parece estar en decímetros: indique `height_unit`.</translation>
    </message>
    <message>
      <source>'{name}' declares no unit, and would have many narrow towers of about {height:.0f} m. If it is in decimetres, set `height_unit`.</source>
      <translation>'{name}' no declara unidad, y tendría muchas torres estrechas de unos {height:.0f} m. Si está en decímetros, indique `height_unit`.</translation>
    </message>
    <message>
      <source>'{name}' declares no unit, and {count} objects with the outline of a car would be about {height:.1f} m tall. It seems to be in feet: set `height_unit`.</source>
      <translation>'{name}' no declara unidad, y {count} objetos con contorno de coche medirían unos {height:.1f} m de alto. Parece estar en pies: indique `height_unit`.</translation>
    </message>
    <message>
      <source>'{name}' does not overlap '{main}'. Check the layers and their CRS.</source>
      <translation>'{name}' no se superpone con '{main}'. Compruebe las capas y sus SRC.</translation>
    </message>
    <message>
      <source>'{name}' gives '{source}' both {small:g} and {large:g} as scores. Write all of them from 0 to 1, or all with %.</source>
      <translation>'{name}' da a '{source}' puntuaciones de {small:g} y de {large:g}. Escríbalas todas de 0 a 1, o todas con %.</translation>
    </message>
    <message>
      <source>'{name}' gives only the class '{found}' here, and training needs two. Label more classes; for building polygons, give the `area` in which they are complete.</source>
      <translation>'{name}' solo aporta aquí la clase '{found}', y el entrenamiento necesita dos. Etiquete más clases; si son polígonos de edificios, indique en `area` dónde están completos.</translation>
    </message>
    <message>
      <source>'{name}' gives the class '{found}' of '{source}' two different scores. Keep one.</source>
      <translation>'{name}' da a la clase '{found}' de '{source}' dos puntuaciones distintas. Deje una.</translation>
    </message>
    <message>
      <source>'{name}' has CityGML buildings that consist of several parts, or only of walls and roofs. QGIS and GDAL read these incompletely, also when they export them. Use the agency's footprints, or export footprints from a CityGML program such as the 3D City Database.</source>
      <translation>'{name}' tiene edificios CityGML formados por varias partes, o solo por muros y techos. QGIS y GDAL los leen incompletos, también al exportarlos. Use las huellas del organismo, o exporte las huellas desde un programa de CityGML como 3D City Database.</translation>
    </message>
    <message>
      <source>'{name}' has bare codes, which are taken as the map's: {classes}.</source>
      <translation>'{name}' tiene códigos sin nombre, que se interpretan como los del mapa: {classes}.</translation>
    </message>
    <message>
      <source>'{name}' has cells of {found:.3g} m, too coarse for a model at {size:.3g} m. The limit is {limit:.3g} m. Check its CRS, or use finer data.</source>
      <translation>'{name}' tiene celdas de {found:.3g} m, demasiado grandes para un modelo de {size:.3g} m. El límite es {limit:.3g} m. Compruebe su SRC o use datos de mayor resolución.</translation>
    </message>
    <message>
      <source>'{name}' has cells of {found:.3g} m, too coarse for the network for orthophotos. The limit is {limit:.3g} m. Check its CRS, use a finer image, or draw samples for 'Classify land cover by pixel'.</source>
      <translation>'{name}' tiene celdas de {found:.3g} m, demasiado gruesas para la red para ortofotos. El límite es {limit:.3g} m. Revise su SRC, use una imagen más fina o dibuje muestras para 'Clasificar la cobertura del suelo por píxel'.</translation>
    </message>
    <message>
      <source>'{name}' has class codes beyond the limit of {limit}. Renumber them.</source>
      <translation>'{name}' tiene códigos de clase que superan el límite de {limit}. Vuelva a numerarlos.</translation>
    </message>
    <message>
      <source>'{name}' has model format {found}, and this version reads up to {known}. Update Urban Fabric.</source>
      <translation>'{name}' tiene el formato de modelo {found}, y esta versión lee hasta el {known}. Actualice Urban Fabric.</translation>
    </message>
    <message>
      <source>'{name}' has more than {limit} bands.</source>
      <translation>'{name}' tiene más de {limit} bandas.</translation>
    </message>
    <message>
      <source>'{name}' has more than {limit} distinct values, which is the limit for classes. Choose the field or raster that holds the class.</source>
      <translation>'{name}' tiene más de {limit} valores distintos, que es el límite de clases. Elija el campo o el ráster que contiene la clase.</translation>
    </message>
    <message>
      <source>'{name}' has no CRS, and its coordinates could be degrees or metres. Set `crs`.</source>
      <translation>'{name}' no tiene SRC, y sus coordenadas podrían ser grados o metros. Defina el parámetro `crs`.</translation>
    </message>
    <message>
      <source>'{name}' has no CRS, and takes the given one or another input's.</source>
      <translation>'{name}' no tiene SRC, y toma el indicado o el de otra entrada.</translation>
    </message>
    <message>
      <source>'{name}' has no CRS, and the other tiles have several. Assign its own to it.</source>
      <translation>'{name}' no tiene SRC, y las demás teselas tienen varios. Asígnele el suyo.</translation>
    </message>
    <message>
      <source>'{name}' has no CRS, so photos cannot be placed. Set `crs`.</source>
      <translation>'{name}' no tiene SRC, así que no se pueden ubicar las fotos. Defina el parámetro `crs`.</translation>
    </message>
    <message>
      <source>'{name}' has no CRS. Its coordinates are taken as metres.</source>
      <translation>'{name}' no tiene SRC. Sus coordenadas se interpretan como metros.</translation>
    </message>
    <message>
      <source>'{name}' has no band {number}.</source>
      <translation>'{name}' no tiene la banda {number}.</translation>
    </message>
    <message>
      <source>'{name}' has no cell with data here in every input. Check the layers, their nodata values and the extent.</source>
      <translation>'{name}' no tiene aquí ninguna celda con datos en todas las entradas. Compruebe las capas, sus valores sin datos y la extensión.</translation>
    </message>
    <message>
      <source>'{name}' has no cloud mask, so clouds are kept.</source>
      <translation>'{name}' no tiene máscara de nubes, así que las nubes se conservan.</translation>
    </message>
    <message>
      <source>'{name}' has no colours, so no image is made.</source>
      <translation>'{name}' no tiene colores, así que no se crea la imagen.</translation>
    </message>
    <message>
      <source>'{name}' has no field '{field}'. Its fields are: {fields}.</source>
      <translation>'{name}' no tiene el campo '{field}'. Sus campos son: {fields}.</translation>
    </message>
    <message>
      <source>'{name}' has no field billed_m2 or billed_ft2. Set `previous` to the parcels with fees from an earlier run.</source>
      <translation>'{name}' no tiene el campo billed_m2 ni billed_ft2. Indique en `previous` las parcelas con cuotas de una ejecución anterior.</translation>
    </message>
    <message>
      <source>'{name}' has no outlines. Set `key` to a field that names a parcel in both years.</source>
      <translation>'{name}' no tiene contornos. Indique en `key` un campo que identifique la parcela en ambos años.</translation>
    </message>
    <message>
      <source>'{name}' has no placemark in a folder that is named after a zone. Choose the `field` that holds the zone.</source>
      <translation>'{name}' no tiene marcas de posición en ninguna carpeta con nombre de zona. Elija en `field` el campo que contiene la zona.</translation>
    </message>
    <message>
      <source>'{name}' has no polygon on the image. Check the layer and its CRS.</source>
      <translation>'{name}' no tiene ningún polígono sobre la imagen. Compruebe la capa y su SRC.</translation>
    </message>
    <message>
      <source>'{name}' has only one class, so it cannot show false alarms.</source>
      <translation>'{name}' tiene una sola clase, así que no puede mostrar falsas alarmas.</translation>
    </message>
    <message>
      <source>'{name}' has points over {limit:,.0f} km from the others. Check its CRS.</source>
      <translation>'{name}' tiene puntos a más de {limit:,.0f} km de los demás. Compruebe su SRC.</translation>
    </message>
    <message>
      <source>'{name}' has the classes {found}, but the map has {expected}. Give a reference, or a `field`, with the map's values or names.</source>
      <translation>'{name}' tiene las clases {found}, pero el mapa tiene {expected}. Indique una referencia, o un `field`, con los valores o los nombres del mapa.</translation>
    </message>
    <message>
      <source>'{name}' has the classes {found}, which no source has. Check `field`.</source>
      <translation>'{name}' tiene las clases {found}, que ninguna fuente tiene. Revise `field`.</translation>
    </message>
    <message>
      <source>'{name}' has the key '{value}' twice. Give `previous` as a layer with outlines, or choose another `key`.</source>
      <translation>'{name}' tiene dos veces la clave '{value}'. Indique `previous` como capa con contornos, o elija otro campo en `key`.</translation>
    </message>
    <message>
      <source>'{name}' has waveforms of several scanner channels, which cannot be written as LAZ without loss. Convert it to LAS, and filter that.</source>
      <translation>'{name}' tiene formas de onda de varios canales del escáner, que no se pueden escribir como LAZ sin pérdidas. Conviértalo a LAS y filtre ese archivo.</translation>
    </message>
    <message>
      <source>'{name}' has {found} bands, but `bands` gives {given} different names. Name each band once, in order.</source>
      <translation>'{name}' tiene {found} bandas, pero `bands` da {given} nombres distintos. Nombre cada banda una vez, en orden.</translation>
    </message>
    <message>
      <source>'{name}' has {found} bands, but needs one for each of the {expected} classes.</source>
      <translation>'{name}' tiene {found} bandas, pero necesita una por cada una de las {expected} clases.</translation>
    </message>
    <message>
      <source>'{name}' has {found} bands, but one is expected. Check that it is the right layer, or save the band that you mean as a raster of its own.</source>
      <translation>'{name}' tiene {found} bandas, pero se espera una. Compruebe que es la capa correcta, o guarde la banda deseada como un ráster aparte.</translation>
    </message>
    <message>
      <source>'{name}' holds '{value}', which is no Local Climate Zone. Write zones as 1 to 17, as 1 to 10 and A to G, or with 101 to 107.</source>
      <translation>'{name}' contiene '{value}', que no es una zona climática local. Escriba las zonas de 1 a 17, de 1 a 10 y de A a G, o con 101 a 107.</translation>
    </message>
    <message>
      <source>'{name}' holds '{value}'. A correction of this map is one of: {options}.</source>
      <translation>'{name}' contiene '{value}'. Una corrección de este mapa debe ser una de estas: {options}.</translation>
    </message>
    <message>
      <source>'{name}' holds no data here.</source>
      <translation>'{name}' no contiene datos aquí.</translation>
    </message>
    <message>
      <source>'{name}' holds no geometry.</source>
      <translation>'{name}' no contiene ninguna geometría.</translation>
    </message>
    <message>
      <source>'{name}' holds no polygon.</source>
      <translation>'{name}' no contiene ningún polígono.</translation>
    </message>
    <message>
      <source>'{name}' holds no such layer. Its layers are: {layers}.</source>
      <translation>'{name}' no contiene esa capa. Sus capas son: {layers}.</translation>
    </message>
    <message>
      <source>'{name}' holds only noise.</source>
      <translation>'{name}' solo contiene ruido.</translation>
    </message>
    <message>
      <source>'{name}' holds only points or lines. Give polygons, a CAD file, or a layer of nothing but closed outlines.</source>
      <translation>'{name}' solo contiene puntos o líneas. Indique polígonos, un archivo CAD o una capa que solo tenga contornos cerrados.</translation>
    </message>
    <message>
      <source>'{name}' holds points. Choose the `field` with their class.</source>
      <translation>'{name}' contiene puntos. Elija en `field` el campo con su clase.</translation>
    </message>
    <message>
      <source>'{name}' holds several layers, which would be lost. Choose a new file.</source>
      <translation>'{name}' contiene varias capas, que se perderían. Elija un archivo nuevo.</translation>
    </message>
    <message>
      <source>'{name}' holds text in another encoding, such as '{value}'. Save it as UTF-8, or set the encoding in the layer's properties. On a command line, follow a shapefile's path with its encoding, like this: |option:ENCODING=CP1252</source>
      <translation>'{name}' contiene texto en otra codificación, como '{value}'. Guárdelo como UTF-8, o indique la codificación en las propiedades de la capa. En la línea de órdenes, añada la codificación a la ruta de un shapefile así: |option:ENCODING=CP1252</translation>
    </message>
    <message>
      <source>'{name}' holds text that has lost characters, such as '{value}', so that different values may look alike. Correct them, or get the data again from its source.</source>
      <translation>'{name}' contiene texto que ha perdido caracteres, como '{value}', por lo que valores distintos pueden parecer iguales. Corríjalos, u obtenga de nuevo los datos de su fuente.</translation>
    </message>
    <message>
      <source>'{name}' holds {count} products. Choose one.</source>
      <translation>'{name}' contiene {count} productos. Elija uno.</translation>
    </message>
    <message>
      <source>'{name}' holds {found:g}, so it is no mask of 0 and 1. For a map of classes, name the impervious ones in `impervious`, or give `runoff` a factor for each.</source>
      <translation>'{name}' contiene {found:g}, así que no es una máscara de 0 y 1. Para un mapa de clases, nombre las impermeables en `impervious`, o dé a cada una un coeficiente en `runoff`.</translation>
    </message>
    <message>
      <source>'{name}' holds {found:g}, so it is no mask of 0 and 1. Set the buildings' `value`.</source>
      <translation>'{name}' contiene {found:g}, así que no es una máscara de 0 y 1. Indique en `value` el valor de los edificios.</translation>
    </message>
    <message>
      <source>'{name}' holds {value}, which is no class. Classes are whole numbers or text.</source>
      <translation>'{name}' contiene {value}, que no es una clase. Las clases son números enteros o texto.</translation>
    </message>
    <message>
      <source>'{name}' is a Deepness model, but only those for segmentation that state their resolution can be used.</source>
      <translation>'{name}' es un modelo de Deepness, pero solo se pueden usar los de segmentación que indican su resolución.</translation>
    </message>
    <message>
      <source>'{name}' is a model of building use. Use it in 'Predict building use'.</source>
      <translation>'{name}' es un modelo de uso de edificios. Úselo en 'Predecir el uso de edificios'.</translation>
    </message>
    <message>
      <source>'{name}' is a mosaic of {count} tiles.</source>
      <translation>'{name}' es un mosaico de {count} teselas.</translation>
    </message>
    <message>
      <source>'{name}' is a raw band of a satellite product, whose values have an offset. Give the result of 'Stack a satellite product' instead.</source>
      <translation>'{name}' es una banda en bruto de un producto satelital, cuyos valores tienen un desplazamiento. Use en su lugar el resultado de 'Apilar un producto satelital'.</translation>
    </message>
    <message>
      <source>'{name}' is a web or virtual layer, whose values cannot be read. Export it to a GeoTIFF first.</source>
      <translation>'{name}' es una capa web o virtual, cuyos valores no se pueden leer. Expórtela primero a GeoTIFF.</translation>
    </message>
    <message>
      <source>'{name}' is an ONNX file, but no Urban Fabric model. Choose a file that one of the training algorithms wrote, or one for Deepness.</source>
      <translation>'{name}' es un archivo ONNX, pero no un modelo de Urban Fabric. Elija un archivo creado por uno de los algoritmos de entrenamiento, o uno para Deepness.</translation>
    </message>
    <message>
      <source>'{name}' is no Sentinel-2 L1C or L2A product, nor one of Landsat 4 to 9 in Collection 2. Choose the archive, its folder, or its MTD_MSIL*.xml or *_MTL file.</source>
      <translation>'{name}' no es un producto Sentinel-2 L1C o L2A, ni de Landsat 4 a 9 de la Colección 2. Elija el archivo comprimido, su carpeta, o su archivo MTD_MSIL*.xml o *_MTL.</translation>
    </message>
    <message>
      <source>'{name}' is no regular XYZ grid. Sort its lines by y and then by x, or grid the points with GDAL's 'Grid' algorithms. ({cause})</source>
      <translation>'{name}' no es una malla XYZ regular. Ordene sus líneas por y, y luego por x, o interpole los puntos con los algoritmos 'Cuadrícula' de GDAL. ({cause})</translation>
    </message>
    <message>
      <source>'{name}' is not a georeferenced raster, so its cell size is unknown. Georeference it first.</source>
      <translation>'{name}' no es un ráster georreferenciado, así que se desconoce su tamaño de celda. Georreferéncielo primero.</translation>
    </message>
    <message>
      <source>'{name}' labels no building that has a prediction.</source>
      <translation>'{name}' no etiqueta ningún edificio que tenga predicción.</translation>
    </message>
    <message>
      <source>'{name}' labels no cell that has data. Check that it overlaps the raster, and its CRS.</source>
      <translation>'{name}' no etiqueta ninguna celda con datos. Compruebe su SRC y que se superpone con el ráster.</translation>
    </message>
    <message>
      <source>'{name}' lacks the bands {missing}. It has: {found}.</source>
      <translation>A '{name}' le faltan las bandas {missing}. Tiene: {found}.</translation>
    </message>
    <message>
      <source>'{name}' lacks the field 'decision' or 'reg_link'. Give the changes as 'Find building changes' wrote them, not their parts. Changes from an earlier version must be found again.</source>
      <translation>A '{name}' le falta el campo 'decision' o 'reg_link'. Indique los cambios tal como los escribió 'Detectar cambios en edificios', no sus partes. Los cambios de una versión anterior deben detectarse de nuevo.</translation>
    </message>
    <message>
      <source>'{name}' lacks {count} of the {total} keys, such as {keys}. The field 'sources' tells how many sources each row had.</source>
      <translation>A '{name}' le faltan {count} de las {total} claves, como {keys}. El campo 'sources' indica cuántas fuentes tuvo cada fila.</translation>
    </message>
    <message>
      <source>'{name}' lies far from '{register}'. Check their CRS.</source>
      <translation>'{name}' está lejos de '{register}'. Compruebe sus SRC.</translation>
    </message>
    <message>
      <source>'{name}' looks grey or colour-infrared, and the network needs true colours. If it does have them, set `bands` to red,green,blue.</source>
      <translation>'{name}' parece gris o infrarrojo en color, y la red necesita color verdadero. Si en realidad lo tiene, ponga red,green,blue en `bands`.</translation>
    </message>
    <message>
      <source>'{name}' makes maps. Use it in 'Apply a model'.</source>
      <translation>'{name}' crea mapas. Úselo en 'Aplicar un modelo'.</translation>
    </message>
    <message>
      <source>'{name}' must hold a probability from 0 to 1 wherever the map has a class. Choose the raster that was made with this map, or rescale it.</source>
      <translation>'{name}' debe contener una probabilidad de 0 a 1 dondequiera que el mapa tenga una clase. Elija el ráster que se creó con este mapa, o reescálelo.</translation>
    </message>
    <message>
      <source>'{name}' must hold classes in one band, or probabilities from 0 to 1.</source>
      <translation>'{name}' debe contener clases en una banda, o probabilidades de 0 a 1.</translation>
    </message>
    <message>
      <source>'{name}' must hold values from 0 to 1.</source>
      <translation>'{name}' debe contener valores de 0 a 1.</translation>
    </message>
    <message>
      <source>'{name}' needs longitudes and latitudes, but the layer has no CRS. Set `crs`, or write a GeoPackage.</source>
      <translation>'{name}' necesita longitudes y latitudes, pero la capa no tiene SRC. Indique `crs`, o escriba un GeoPackage.</translation>
    </message>
    <message>
      <source>'{name}' seems to cover only a part of the survey. {count} buildings beyond it are not assessed. To set the limit yourself, give `area` or `extent`.</source>
      <translation>'{name}' parece cubrir solo una parte del levantamiento. No se evalúan {count} edificios que quedan fuera. Para fijar el límite, indique `area` o `extent`.</translation>
    </message>
    <message>
      <source>'{name}' was drawn from another map or extent, so no areas are estimated. If it is a simple random sample of this ground, set `design` to random.</source>
      <translation>'{name}' se obtuvo de otro mapa o de otra extensión, así que no se estiman áreas. Si es una muestra aleatoria simple de este terreno, defina `design` como random.</translation>
    </message>
    <message>
      <source>'{name}' was made against another register than '{register}', or its outlines or CRS have changed since, perhaps by an update. Give the register that was compared, or find the changes again.</source>
      <translation>'{name}' se obtuvo con un registro distinto de '{register}', o sus contornos o su SRC han cambiado desde entonces, quizá por una actualización. Indique el registro que se comparó o detecte los cambios de nuevo.</translation>
    </message>
    <message>
      <source>'{name}' was not written completely. The temporary folder has {free:,} MB of free space.</source>
      <translation>'{name}' no se escribió por completo. La carpeta temporal tiene {free:,} MB libres.</translation>
    </message>
    <message>
      <source>'{name}' would have more rows than Excel opens. Write a GeoPackage or a CSV file.</source>
      <translation>'{name}' tendría más filas de las que abre Excel. Escriba un GeoPackage o un archivo CSV.</translation>
    </message>
    <message>
      <source>'{other}' and '{name}' cover the same ground with different points, as surveys of two years do. Choose a folder that holds only one of them, or if they are one survey, put them in the same folder.</source>
      <translation>'{other}' y '{name}' cubren el mismo terreno con puntos distintos, como los vuelos de dos años. Elija una carpeta que contenga solo uno o, si son un mismo vuelo, póngalos en la misma carpeta.</translation>
    </message>
    <message>
      <source>'{other}' and '{name}' cover the same ground with different values, so they are no tiles of one raster. Choose a folder that holds only one of them.</source>
      <translation>'{other}' y '{name}' cubren el mismo terreno con valores distintos, así que no son teselas de un mismo ráster. Elija una carpeta que contenga solo una.</translation>
    </message>
    <message>
      <source>'{other}' and '{name}' differ in their bands, so they are no tiles of one raster. Keep only those in the folder.</source>
      <translation>'{other}' y '{name}' difieren en sus bandas, así que no son teselas de un mismo ráster. Deje en la carpeta solo las que lo sean.</translation>
    </message>
    <message>
      <source>'{other}' and '{name}' have different units by their bands or CRS. Convert one of them, or state the unit in the band of every tile.</source>
      <translation>'{other}' y '{name}' tienen unidades distintas según sus bandas o su SRC. Convierta una, o declare la unidad en la banda de cada tesela.</translation>
    </message>
    <message>
      <source>'{other}' holds values up to {high:.4g} and '{name}' up to {low:.4g}, in another data type. Rescale one of them, or give its bands a scale.</source>
      <translation>'{other}' tiene valores de hasta {high:.4g} y '{name}' de hasta {low:.4g}, en otro tipo de datos. Reescale una, o dé una escala a sus bandas.</translation>
    </message>
    <message>
      <source>'{path}' cannot be opened to take a layer. Choose a different file. ({cause})</source>
      <translation>No se puede abrir '{path}' para añadirle una capa. Elija otro archivo. ({cause})</translation>
    </message>
    <message>
      <source>'{path}' cannot be written. Choose another folder. ({cause})</source>
      <translation>No se puede escribir '{path}'. Elija otra carpeta. ({cause})</translation>
    </message>
    <message>
      <source>'{path}' could not be renamed back to '{original}'. Rename it yourself. ({cause})</source>
      <translation>No se pudo devolver a '{path}' el nombre '{original}'. Cámbielo usted. ({cause})</translation>
    </message>
    <message>
      <source>'{path}' has taken its new layers, and could not be changed back. ({cause})</source>
      <translation>'{path}' ya recibió sus capas nuevas, y no se pudo deshacer el cambio. ({cause})</translation>
    </message>
    <message>
      <source>'{path}' holds no raster tiles.</source>
      <translation>'{path}' no contiene teselas ráster.</translation>
    </message>
    <message>
      <source>'{path}' is a folder. Give a file name.</source>
      <translation>'{path}' es una carpeta. Indique un nombre de archivo.</translation>
    </message>
    <message>
      <source>'{path}' is a point cloud in a form that cannot be read. Unpack it or convert it to LAZ, or choose the other files in `points`.</source>
      <translation>'{path}' es una nube de puntos en un formato que no se puede leer. Descomprímala o conviértala a LAZ, o elija los demás archivos en `points`.</translation>
    </message>
    <message>
      <source>'{path}' is also an input or another output. Choose a different file.</source>
      <translation>'{path}' también es una entrada u otra salida. Elija otro archivo.</translation>
    </message>
    <message>
      <source>'{path}' is an earlier output, and is skipped.</source>
      <translation>'{path}' es una salida anterior, y se omite.</translation>
    </message>
    <message>
      <source>'{path}' is from another run, and might be sent with these statements. Choose an empty folder.</source>
      <translation>'{path}' es de otra ejecución y podría enviarse con estas liquidaciones. Elija una carpeta vacía.</translation>
    </message>
    <message>
      <source>'{path}' is in use, so it cannot be replaced. Remove its layer from QGIS and close it in other programs, or choose a different file.</source>
      <translation>'{path}' está en uso, así que no se puede reemplazar. Quite su capa de QGIS y ciérrelo en otros programas, o elija otro archivo.</translation>
    </message>
    <message>
      <source>'{path}' is locked by a program that is using it. Save or discard the edits there, or choose a different file.</source>
      <translation>'{path}' está bloqueado por un programa que lo usa. Guarde o descarte allí los cambios, o elija otro archivo.</translation>
    </message>
    <message>
      <source>'{path}' is no LAS, LAZ, COPC or ZIP file on this computer.</source>
      <translation>'{path}' no es un archivo LAS, LAZ, COPC o ZIP de este equipo.</translation>
    </message>
    <message>
      <source>'{path}' is no folder with photos.</source>
      <translation>'{path}' no es una carpeta con fotos.</translation>
    </message>
    <message>
      <source>'{path}' is of a parcel that is not selected, and might be sent with these statements. Choose an empty folder, or set `reissue` to keep the others.</source>
      <translation>'{path}' es de una parcela no seleccionada y podría enviarse con estas liquidaciones. Elija una carpeta vacía o active `reissue` para conservar las demás.</translation>
    </message>
    <message>
      <source>'{path}' is read-only. Allow writing to it, or choose a different file.</source>
      <translation>'{path}' es de solo lectura. Permita escribir en él, o elija otro archivo.</translation>
    </message>
    <message>
      <source>'{path}' is skipped as a copy of '{twin}'.</source>
      <translation>'{path}' se omite por ser una copia de '{twin}'.</translation>
    </message>
    <message>
      <source>'{path}' would be lost. Choose an empty folder.</source>
      <translation>'{path}' se perdería. Elija una carpeta vacía.</translation>
    </message>
    <message>
      <source>1,234.56</source>
      <translation>1.234,56</translation>
    </message>
    <message>
      <source>3D model (CityJSON)</source>
      <translation>Modelo 3D (CityJSON)</translation>
    </message>
    <message>
      <source>90 % range of the impervious area</source>
      <translation>Intervalo del 90 % del área impermeable</translation>
    </message>
    <message>
      <source>95 % interval</source>
      <translation>Intervalo del 95 %</translation>
    </message>
    <message>
      <source>A change can be real, an error in the register, or an error in the detection, such as a roof under a tree. Review them by the field “priority”, from 3 down to 1.</source>
      <translation>Un cambio puede ser real, un error del registro o un error de detección, como un techo bajo un árbol. Revise los cambios según el campo “priority”, de 3 a 1.</translation>
    </message>
    <message>
      <source>A file per band, instead of an image</source>
      <translation>Un archivo por banda, en lugar de una imagen</translation>
    </message>
    <message>
      <source>A folder of DSM tiles</source>
      <translation>Una carpeta de teselas del MDS</translation>
    </message>
    <message>
      <source>A folder of DTM tiles</source>
      <translation>Una carpeta de teselas del MDT</translation>
    </message>
    <message>
      <source>A folder of image tiles</source>
      <translation>Una carpeta de teselas de imagen</translation>
    </message>
    <message>
      <source>A model file cannot hold these inputs and settings, so nothing was trained: {cause}. Change that setting, or check the CRS and the values of the inputs.</source>
      <translation>Un archivo de modelo no admite estas entradas y ajustes, así que no se entrenó nada: {cause}. Cambie ese ajuste, o compruebe el SRC y los valores de las entradas.</translation>
    </message>
    <message>
      <source>A model of these {count} images would take about {size:.1f} GB, and a model file holds at most 2 GB. Give at most {most} images, or turn `vote` off.</source>
      <translation>Un modelo de estas {count} imágenes ocuparía unos {size:.1f} GB, y un archivo de modelo admite como máximo 2 GB. Indique como máximo {most} imágenes, o desactive `vote`.</translation>
    </message>
    <message>
      <source>A network for orthophotos learns from an image alone. Give no heights.</source>
      <translation>Una red para ortofotos aprende solo de una imagen. No indique alturas.</translation>
    </message>
    <message>
      <source>A product of another date</source>
      <translation>Un producto de otra fecha</translation>
    </message>
    <message>
      <source>A raster of classes, instead of a layer</source>
      <translation>Un ráster de clases, en lugar de una capa</translation>
    </message>
    <message>
      <source>A sample `design` needs points as the reference.</source>
      <translation>Un diseño de muestreo (`design`) necesita puntos como referencia.</translation>
    </message>
    <message>
      <source>A sample of '{name}' shows next to no wall or tree. Unless this is open country, it is a terrain model (DTM), and holds no buildings.</source>
      <translation>Una muestra de '{name}' apenas tiene muros ni árboles. Salvo que sea campo abierto, es un modelo del terreno (MDT) y no contiene edificios.</translation>
    </message>
    <message>
      <source>A small forest, as the least important quarter of the variables is dropped again and again. The band holds half of the runs.</source>
      <translation>Un bosque aleatorio pequeño, al descartar una y otra vez la cuarta parte menos importante de las variables. La franja contiene la mitad de las ejecuciones.</translation>
    </message>
    <message>
      <source>Above the tiers, one unit is {area}.</source>
      <translation>Por encima de los tramos, una unidad equivale a {area}.</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Exactitud</translation>
    </message>
    <message>
      <source>Accuracy lost when it is shuffled</source>
      <translation>Exactitud perdida al permutarla</translation>
    </message>
    <message>
      <source>Accuracy of built zones</source>
      <translation>Exactitud de las zonas construidas</translation>
    </message>
    <message>
      <source>Accuracy over the runs</source>
      <translation>Exactitud en las ejecuciones</translation>
    </message>
    <message>
      <source>Accuracy report</source>
      <translation>Informe de exactitud</translation>
    </message>
    <message>
      <source>Accuracy that you expect, %</source>
      <translation>Exactitud esperada, %</translation>
    </message>
    <message>
      <source>Add spectral indices</source>
      <translation>Añadir índices espectrales</translation>
    </message>
    <message>
      <source>Added and lost parts</source>
      <translation>Partes añadidas y perdidas</translation>
    </message>
    <message>
      <source>Address of a Dask scheduler, to use a cluster</source>
      <translation>Dirección de un planificador de Dask, para usar un clúster</translation>
    </message>
    <message>
      <source>Advised classifier</source>
      <translation>Clasificador recomendado</translation>
    </message>
    <message>
      <source>Advised variables</source>
      <translation>Variables recomendadas</translation>
    </message>
    <message>
      <source>Agreement beyond chance; 0 is guessing</source>
      <translation>Concordancia más allá del azar; 0 equivale al azar</translation>
    </message>
    <message>
      <source>Agreement by size</source>
      <translation>Concordancia por tamaño</translation>
    </message>
    <message>
      <source>Agreement of the votes</source>
      <translation>Concordancia de los votos</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Todo</translation>
    </message>
    <message>
      <source>All are scored on the same samples. The rest of this page is about the first.</source>
      <translation>Todos se evalúan con las mismas muestras. El resto de esta página trata del primero.</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <source>All that follows is plain counts of the points. Where rare classes got extra points, they do not describe the map.</source>
      <translation>Todo lo que sigue son simples recuentos de los puntos. Si las clases poco frecuentes recibieron puntos adicionales, los recuentos no describen el mapa.</translation>
    </message>
    <message>
      <source>Also Dask, to use a cluster</source>
      <translation>También Dask, para usar un clúster</translation>
    </message>
    <message>
      <source>Also PyTorch, to train networks</source>
      <translation>También PyTorch, para entrenar redes</translation>
    </message>
    <message>
      <source>An estimated {share:.1%} of the map is right, give or take {margin:.1%}.</source>
      <translation>Se estima que el {share:.1%} del mapa es correcto, con un margen de ± {margin:.1%}.</translation>
    </message>
    <message>
      <source>Appending to a layer is not supported. Write to a new layer.</source>
      <translation>No se admite añadir datos a una capa existente. Escriba en una capa nueva.</translation>
    </message>
    <message>
      <source>Applies the changes whose 'decision' is accept, and writes a new register. Buildings keep their ids and fields, and whatever is undecided or rejected stays exactly as it is.
New buildings get new ids and a date, additions are snapped to their neighbours, and demolished buildings go to a layer of their own. Changes that were found in another register are refused.
Example: run 'Find building changes', set 'decision' in its rows and correct their outlines if you like, and choose that layer and your register here.</source>
      <translation>Aplica los cambios cuyo campo 'decision' es accept y escribe un registro nuevo. Los edificios conservan sus identificadores y campos, y lo que está sin decidir o rechazado queda exactamente igual.
Los edificios nuevos reciben identificadores nuevos y una fecha, lo añadido se ajusta a sus vecinos y los edificios demolidos van a una capa propia. No se admiten cambios detectados en otro registro.
Ejemplo: ejecute 'Detectar cambios en edificios', rellene 'decision' en sus filas, corrija sus contornos si lo desea y elija aquí esa capa y su registro.</translation>
    </message>
    <message>
      <source>Apply a model</source>
      <translation>Aplicar un modelo</translation>
    </message>
    <message>
      <source>Architecture</source>
      <translation>Arquitectura</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Área</translation>
    </message>
    <message>
      <source>Area in which the labels are complete</source>
      <translation>Área en la que las etiquetas están completas</translation>
    </message>
    <message>
      <source>Area of one billing unit</source>
      <translation>Área de una unidad de facturación</translation>
    </message>
    <message>
      <source>Area of the parcel</source>
      <translation>Área de la parcela</translation>
    </message>
    <message>
      <source>Area that was surveyed, and that the register covers</source>
      <translation>Área levantada y cubierta por el registro</translation>
    </message>
    <message>
      <source>Area under the ROC curve</source>
      <translation>Área bajo la curva ROC</translation>
    </message>
    <message>
      <source>Aspect</source>
      <translation>Orientación</translation>
    </message>
    <message>
      <source>Assess a map</source>
      <translation>Evaluar un mapa</translation>
    </message>
    <message>
      <source>Assess a table</source>
      <translation>Evaluar una tabla</translation>
    </message>
    <message>
      <source>At cells of {size:.3g} m, `smoothing` can be at most {smoothing:.4g} m and `min_patch` at most {patch:.4g} m².</source>
      <translation>Con celdas de {size:.3g} m, `smoothing` puede ser como máximo {smoothing:.4g} m y `min_patch` como máximo {patch:.4g} m².</translation>
    </message>
    <message>
      <source>At stake</source>
      <translation>Importe en duda</translation>
    </message>
    <message>
      <source>Average accuracy</source>
      <translation>Exactitud media</translation>
    </message>
    <message>
      <source>Balance the zones by</source>
      <translation>Equilibrar las zonas mediante</translation>
    </message>
    <message>
      <source>Band</source>
      <translation>Banda</translation>
    </message>
    <message>
      <source>Band width in cells, which sets the size</source>
      <translation>Ancho de banda en celdas, que determina el tamaño</translation>
    </message>
    <message>
      <source>Bands to take, such as B04,B08 or red,nir (empty: the usual)</source>
      <translation>Bandas que se usan, como B04,B08 o red,nir (vacío: las habituales)</translation>
    </message>
    <message>
      <source>Bars are over all held-out cells, and each dot is one fold.</source>
      <translation>Las barras abarcan todas las celdas reservadas, y cada punto es una partición.</translation>
    </message>
    <message>
      <source>Billed</source>
      <translation>Facturado</translation>
    </message>
    <message>
      <source>Billed area</source>
      <translation>Área facturada</translation>
    </message>
    <message>
      <source>Billed last time</source>
      <translation>Facturado la última vez</translation>
    </message>
    <message>
      <source>Brier score</source>
      <translation>Puntuación de Brier</translation>
    </message>
    <message>
      <source>Building changes</source>
      <translation>Cambios en edificios</translation>
    </message>
    <message>
      <source>Building mask</source>
      <translation>Máscara de edificios</translation>
    </message>
    <message>
      <source>Building use</source>
      <translation>Uso de edificios</translation>
    </message>
    <message>
      <source>Buildings</source>
      <translation>Edificios</translation>
    </message>
    <message>
      <source>Buildings with heights</source>
      <translation>Edificios con alturas</translation>
    </message>
    <message>
      <source>Built against natural</source>
      <translation>Construido frente a natural</translation>
    </message>
    <message>
      <source>By area</source>
      <translation>Por área</translation>
    </message>
    <message>
      <source>By building</source>
      <translation>Por edificio</translation>
    </message>
    <message>
      <source>By cell</source>
      <translation>Por celda</translation>
    </message>
    <message>
      <source>By class</source>
      <translation>Por clase</translation>
    </message>
    <message>
      <source>CRS '{given}' is not known.</source>
      <translation>No se reconoce el SRC '{given}'.</translation>
    </message>
    <message>
      <source>CRS of inputs that have none</source>
      <translation>SRC de las entradas que no lo tienen</translation>
    </message>
    <message>
      <source>Can the probabilities be trusted?</source>
      <translation>¿Son fiables las probabilidades?</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was written.</source>
      <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message>
      <source>Cell size</source>
      <translation>Tamaño de celda</translation>
    </message>
    <message>
      <source>Cell size (empty: to suit the points)</source>
      <translation>Tamaño de celda (vacío: según los puntos)</translation>
    </message>
    <message>
      <source>Cell size to resample to</source>
      <translation>Tamaño de celda para remuestrear</translation>
    </message>
    <message>
      <source>Cells compared</source>
      <translation>Celdas comparadas</translation>
    </message>
    <message>
      <source>Cells of {value:g} in '{name}' are taken as nodata.</source>
      <translation>Las celdas con {value:g} en '{name}' se toman como sin datos.</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Cambio</translation>
    </message>
    <message>
      <source>Changed area, m²</source>
      <translation>Área modificada, m²</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Cambios</translation>
    </message>
    <message>
      <source>Changes, with your decisions</source>
      <translation>Cambios, con sus decisiones</translation>
    </message>
    <message>
      <source>Check the connection, and that QGIS's Python has pip 22.2 or later. ({cause})</source>
      <translation>Compruebe la conexión, y que el Python de QGIS tenga pip 22.2 o posterior. ({cause})</translation>
    </message>
    <message>
      <source>Checking the image</source>
      <translation>Comprobando la imagen</translation>
    </message>
    <message>
      <source>Choose the `field` of '{name}' that holds the class.</source>
      <translation>Elija en `field` el campo de '{name}' que contiene la clase.</translation>
    </message>
    <message>
      <source>Choose the `field` of the footprints that holds their use.</source>
      <translation>Elija en `field` el campo de las huellas que contiene su uso.</translation>
    </message>
    <message>
      <source>Choose the `field` of the reference that holds the class.</source>
      <translation>Elija en `field` el campo de la referencia que contiene la clase.</translation>
    </message>
    <message>
      <source>CityJSON files (*.json)</source>
      <translation>Archivos CityJSON (*.json)</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Clase</translation>
    </message>
    <message>
      <source>Class '{name}' has no cell with data, and is left out.</source>
      <translation>La clase '{name}' no tiene celdas con datos y se omite.</translation>
    </message>
    <message>
      <source>Class '{name}': {count} cells.</source>
      <translation>Clase '{name}': {count} celdas.</translation>
    </message>
    <message>
      <source>Class '{name}': {count} examples.</source>
      <translation>Clase '{name}': {count} ejemplos.</translation>
    </message>
    <message>
      <source>Class field</source>
      <translation>Campo de clase</translation>
    </message>
    <message>
      <source>Class field (empty: the polygons are buildings)</source>
      <translation>Campo de clase (vacío: los polígonos son edificios)</translation>
    </message>
    <message>
      <source>Class map</source>
      <translation>Mapa de clases</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Clases</translation>
    </message>
    <message>
      <source>Classes of each source that count</source>
      <translation>Clases de cada fuente que se tienen en cuenta</translation>
    </message>
    <message>
      <source>Classes that are roofs (empty: by their names)</source>
      <translation>Clases que son tejados (vacío: según su nombre)</translation>
    </message>
    <message>
      <source>Classifier</source>
      <translation>Clasificador</translation>
    </message>
    <message>
      <source>Classifiers</source>
      <translation>Clasificadores</translation>
    </message>
    <message>
      <source>Classify land cover by pixel</source>
      <translation>Clasificar la cobertura del suelo por píxel</translation>
    </message>
    <message>
      <source>Classify land cover by segment</source>
      <translation>Clasificar la cobertura del suelo por segmento</translation>
    </message>
    <message>
      <source>Climate zones</source>
      <translation>Zonas climáticas</translation>
    </message>
    <message>
      <source>Close gaps to neighbours under</source>
      <translation>Cerrar huecos con los vecinos menores de</translation>
    </message>
    <message>
      <source>Cloth: distance between particles</source>
      <translation>Tela: distancia entre partículas</translation>
    </message>
    <message>
      <source>Cloth: follow steep slopes</source>
      <translation>Tela: seguir pendientes fuertes</translation>
    </message>
    <message>
      <source>Cloth: rigidness, 1 for steep to 3 for flat land</source>
      <translation>Tela: rigidez, de 1 para terreno escarpado a 3 para llano</translation>
    </message>
    <message>
      <source>Coarse classes and what they hold, such as residential=house,apartment</source>
      <translation>Clases generales y lo que incluyen, como residential=house,apartment</translation>
    </message>
    <message>
      <source>Compare sources for climate zones</source>
      <translation>Comparar fuentes para zonas climáticas</translation>
    </message>
    <message>
      <source>Compare three classifiers in the report</source>
      <translation>Comparar tres clasificadores en el informe</translation>
    </message>
    <message>
      <source>Compare variables</source>
      <translation>Comparar variables</translation>
    </message>
    <message>
      <source>Compares a class map with a reference, cell by cell, and gives the confusion matrix, the usual scores with intervals, and a map of the errors. With the map's probability raster it adds the ROC curve.
Example: choose a building mask, and as the reference the footprints of a register. Only the ground among the footprints is assessed, unless you give an area.
With points from 'Draw sample points' it also estimates each class's true area.</source>
      <translation>Compara un mapa de clases con una referencia, celda por celda, y da la matriz de confusión, las métricas habituales con intervalos y un mapa de errores. Con el ráster de probabilidad del mapa, añade la curva ROC.
Ejemplo: elija una máscara de edificios y, como referencia, las huellas de un registro. Solo se evalúa el terreno entre las huellas, salvo que indique un área.
Con puntos de 'Generar puntos de muestreo' también estima el área real de cada clase.</translation>
    </message>
    <message>
      <source>Compares detected buildings with a register, and lists what is new, demolished, extended or reduced. A building is lost only where the DSM shows it gone. If something stands there, or it was not surveyed, it is 'not assessable'. A shift of the whole register is removed first. With an earlier DSM, it also finds buildings that were raised or lowered.
Example: choose the output of 'Extract buildings', your register, and the DSM that they were extracted from. Review the rows by their priority, from 3 down to 1, set the field 'decision' to accept or reject, and run 'Update a register'.</source>
      <translation>Compara los edificios detectados con un registro y enumera los nuevos, demolidos, ampliados o reducidos. Un edificio solo se da por perdido donde el MDS muestra que ya no está. Si allí hay algo en pie, o no se levantó, queda como 'not assessable' (no evaluable). Antes se elimina cualquier desplazamiento de todo el registro. Con un MDS anterior, también encuentra los edificios que ganaron o perdieron altura.
Ejemplo: elija la salida de 'Extraer edificios', su registro y el MDS del que se extrajeron. Revise las filas por prioridad, de 3 a 1, ponga accept o reject en el campo 'decision' y ejecute 'Actualizar un registro'.</translation>
    </message>
    <message>
      <source>Compares the predicted and the true class in each row of a layer or table, and gives the confusion matrix and the usual scores with intervals.
Example: choose the result of 'Predict building use', with 'class' as predicted and your register's field as the reference.</source>
      <translation>Compara la clase predicha y la real en cada fila de una capa o tabla, y da la matriz de confusión y las métricas habituales con intervalos.
Ejemplo: elija el resultado de 'Predecir el uso de edificios', con 'class' como clase predicha y el campo de su registro como referencia.</translation>
    </message>
    <message>
      <source>Comparing</source>
      <translation>Comparando</translation>
    </message>
    <message>
      <source>Comparison of variables</source>
      <translation>Comparación de variables</translation>
    </message>
    <message>
      <source>Completeness</source>
      <translation>Completitud</translation>
    </message>
    <message>
      <source>Completeness is the share of the register's buildings that were detected. The others were missed or are demolished, and only what the survey or the detection did not cover is left out. Correctness is the share of the detections that lie mostly on the register.</source>
      <translation>La completitud es la proporción de edificios del registro que se detectaron. Los demás se pasaron por alto o están demolidos, y solo se omite lo que el levantamiento o la detección no cubrieron. La corrección es la proporción de detecciones que coinciden en su mayor parte con el registro.</translation>
    </message>
    <message>
      <source>Computes indices of vegetation, water, soil and built-up land, each as a named band. VARI, GLI, NGRDI and RGBVI need only red, green and blue. EVI and NBAI need reflectance from 0 to 1.
Example: choose the result of 'Stack a satellite product', and tick NDVI and NDBI.</source>
      <translation>Calcula índices de vegetación, agua, suelo y superficie construida, cada uno como una banda con nombre. VARI, GLI, NGRDI y RGBVI solo necesitan rojo, verde y azul. EVI y NBAI necesitan reflectancia de 0 a 1.
Ejemplo: elija el resultado de 'Apilar un producto satelital' y marque NDVI y NDBI.</translation>
    </message>
    <message>
      <source>Computes the vegetation index (near infrared - red) / (near infrared + red), and if you like a mask of the cells that reach a threshold.
Example: choose a four-band orthophoto. If its bands have no names, pick the two.</source>
      <translation>Calcula el índice de vegetación (infrarrojo cercano - rojo) / (infrarrojo cercano + rojo) y, si lo desea, una máscara de las celdas que alcanzan un umbral.
Ejemplo: elija una ortofoto de cuatro bandas. Si las bandas no tienen nombre, seleccione las dos.</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Confianza</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Matriz de confusión</translation>
    </message>
    <message>
      <source>Coordinates are in {crs}.</source>
      <translation>Las coordenadas están en {crs}.</translation>
    </message>
    <message>
      <source>Corrections</source>
      <translation>Correcciones</translation>
    </message>
    <message>
      <source>Corrections applied</source>
      <translation>Correcciones aplicadas</translation>
    </message>
    <message>
      <source>Corrections to the map</source>
      <translation>Correcciones del mapa</translation>
    </message>
    <message>
      <source>Correctness</source>
      <translation>Corrección</translation>
    </message>
    <message>
      <source>Cost of a training error (C)</source>
      <translation>Costo de un error de entrenamiento (C)</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Recuento</translation>
    </message>
    <message>
      <source>Counted as impervious</source>
      <translation>Contado como impermeable</translation>
    </message>
    <message>
      <source>Counted as pervious</source>
      <translation>Contado como permeable</translation>
    </message>
    <message>
      <source>Counts a similar zone as nearly right; always answering LCZ 6 scores about 0.7</source>
      <translation>Cuenta una zona similar como casi correcta; responder siempre LCZ 6 da cerca de 0.7</translation>
    </message>
    <message>
      <source>Covers</source>
      <translation>Abarca</translation>
    </message>
    <message>
      <source>Credit in %, or exemption</source>
      <translation>Bonificación en %, o exención</translation>
    </message>
    <message>
      <source>Credit of {percent} %</source>
      <translation>Bonificación del {percent} %</translation>
    </message>
    <message>
      <source>Credits and exemptions</source>
      <translation>Bonificaciones y exenciones</translation>
    </message>
    <message>
      <source>Currency, such as $ or EUR</source>
      <translation>Moneda, como $ o EUR</translation>
    </message>
    <message>
      <source>Cuts an image into segments, learns your classes from their colour, texture, shape and heights, and maps them. The map has clean edges and no speckle. Red, green and blue are enough.
Example: choose an orthophoto, the DSM if you have one, and polygons of each class. 'Compare variables' tells which variables your data needs.</source>
      <translation>Divide una imagen en segmentos, aprende las clases a partir de su color, textura, forma y alturas, y las cartografía. El mapa tiene bordes nítidos y no tiene píxeles sueltos. Bastan el rojo, el verde y el azul.
Ejemplo: elija una ortofoto, el MDS si lo tiene y polígonos de cada clase. 'Comparar variables' indica qué variables necesitan sus datos.</translation>
    </message>
    <message>
      <source>Cuts an image into small patches of like colour. They grow from the calmest cells, or from a lattice with SLIC. The raster numbers them, and the polygons carry their means.
Example: choose an orthophoto. A larger band width gives larger segments.</source>
      <translation>Divide una imagen en pequeñas manchas de color similar. Estas crecen desde las celdas más homogéneas, o desde una cuadrícula con SLIC. El ráster las numera, y los polígonos llevan sus medias.
Ejemplo: elija una ortofoto. Un ancho de banda mayor da segmentos más grandes.</translation>
    </message>
    <message>
      <source>Date of the changes, such as 2026-03-31 (empty: today)</source>
      <translation>Fecha de los cambios, como 2026-03-31 (vacío: hoy)</translation>
    </message>
    <message>
      <source>Demolished</source>
      <translation>Demolidos</translation>
    </message>
    <message>
      <source>Depth that bands are cut to</source>
      <translation>Profundidad de bits a la que se reducen las bandas</translation>
    </message>
    <message>
      <source>Describe a model</source>
      <translation>Describir un modelo</translation>
    </message>
    <message>
      <source>Design</source>
      <translation>Diseño</translation>
    </message>
    <message>
      <source>Detected</source>
      <translation>Detectados</translation>
    </message>
    <message>
      <source>Detected buildings</source>
      <translation>Edificios detectados</translation>
    </message>
    <message>
      <source>Device: on a Mac, use CoreML, which is less exact</source>
      <translation>Dispositivo: en un Mac, usar CoreML, que es menos exacto</translation>
    </message>
    <message>
      <source>Device: use a GPU where there is one</source>
      <translation>Dispositivo: usar una GPU si la hay</translation>
    </message>
    <message>
      <source>Differences of height in '{name}' are {ratio:.4g} times those in '{other}', so their units differ. `height_unit` applies to both: convert one with the raster calculator, or leave '{other}' out.</source>
      <translation>Las diferencias de altura de '{name}' son {ratio:.4g} veces las de '{other}', así que sus unidades difieren. `height_unit` se aplica a ambos: convierta uno con la calculadora ráster, u omita '{other}'.</translation>
    </message>
    <message>
      <source>Differences of height in '{name}' are {ratio:.4g} times those in '{other}'. It is taken to be in another unit, and converted.</source>
      <translation>Las diferencias de altura de '{name}' son {ratio:.4g} veces las de '{other}'. Se considera que está en otra unidad, y se convierte.</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>Distancia</translation>
    </message>
    <message>
      <source>Distance within a pair, in cells</source>
      <translation>Distancia dentro de un par, en celdas</translation>
    </message>
    <message>
      <source>Dividing shared ground</source>
      <translation>Repartiendo el suelo compartido</translation>
    </message>
    <message>
      <source>Downloads DINOv2-small (88 MB) from the Hugging Face model hub. The ready network for orthophotos needs it. 'Install dependencies' does this too.
Example: on a computer without internet, choose a copy of model.safetensors from facebook/dinov2-small.</source>
      <translation>Descarga DINOv2-small (88 MB) del repositorio de modelos Hugging Face. La red preparada para ortofotos lo necesita. 'Instalar dependencias' también lo hace.
Ejemplo: en un equipo sin internet, elija una copia de model.safetensors de facebook/dinov2-small.</translation>
    </message>
    <message>
      <source>Downloads the Python packages that the other algorithms need, about 150 MB, into your QGIS profile. QGIS's own packages stay as they are, and if anything fails, nothing is changed. It also downloads the encoder for orthophotos, 88 MB.
Example: run it once as it is. Tick PyTorch only to train networks; using them does not need it, and it can take several GB.</source>
      <translation>Descarga en su perfil de QGIS los paquetes de Python que necesitan los demás algoritmos, unos 150 MB. Los paquetes propios de QGIS quedan como están y, si algo falla, no se cambia nada. También descarga el codificador para ortofotos, de 88 MB.
Ejemplo: ejecútelo una vez tal cual. Marque PyTorch solo para entrenar redes; no hace falta para usarlas y puede ocupar varios GB.</translation>
    </message>
    <message>
      <source>Draw footprints</source>
      <translation>Trazar huellas de edificios</translation>
    </message>
    <message>
      <source>Draw sample points</source>
      <translation>Generar puntos de muestreo</translation>
    </message>
    <message>
      <source>Drawing footprints</source>
      <translation>Dibujando las huellas</translation>
    </message>
    <message>
      <source>Draws random points on a class map, as many as an audit of a given precision needs.
Example: choose the impervious mask. Look at each point on the orthophoto and type its true class into the field 'reference'. 'Assess a map' then estimates the accuracy and the true area of each class, with intervals.</source>
      <translation>Genera puntos aleatorios sobre un mapa de clases, tantos como necesita una auditoría con una precisión dada.
Ejemplo: elija la máscara de superficie impermeable. Mire cada punto en la ortofoto y escriba su clase real en el campo 'reference'. Después, 'Evaluar un mapa' estima la exactitud y el área real de cada clase, con intervalos.</translation>
    </message>
    <message>
      <source>Each band of '{name}' needs the name of its class.</source>
      <translation>Cada banda de '{name}' necesita el nombre de su clase.</translation>
    </message>
    <message>
      <source>Each dot is one set with one classifier. The large dots and the table are the advised pair.</source>
      <translation>Cada punto es un conjunto con un clasificador. Los puntos grandes y la tabla corresponden al par recomendado.</translation>
    </message>
    <message>
      <source>Each of these places looks like much ground that the model is unsure about. The most helpful comes first.</source>
      <translation>Cada uno de estos lugares se parece a mucho terreno en el que el modelo duda. El más útil va primero.</translation>
    </message>
    <message>
      <source>Each point counts for the area that it was drawn from. The margins are 95 % intervals. They take the reference as true.</source>
      <translation>Cada punto representa el área de la que se extrajo. Los márgenes son intervalos del 95 %. Suponen que la referencia es correcta.</translation>
    </message>
    <message>
      <source>Each source is scored where it gives a class, and one with coarse classes by those, which is easier. Labels that a source was trained on flatter it. Accuracy on samples is not the accuracy of the whole map.</source>
      <translation>Cada fuente se evalúa donde da una clase; si tiene clases generales, se evalúa con ellas, lo que es más fácil. Las etiquetas con que se entrenó una fuente la favorecen. La exactitud en las muestras no es la de todo el mapa.</translation>
    </message>
    <message>
      <source>Each surface counts by its runoff factor.</source>
      <translation>Cada superficie cuenta según su coeficiente de escorrentía.</translation>
    </message>
    <message>
      <source>Earlier network to fine-tune</source>
      <translation>Red anterior para el ajuste fino</translation>
    </message>
    <message>
      <source>Earlier parcels whose outline no longer exists: {count}.</source>
      <translation>Parcelas anteriores cuyo contorno ya no existe: {count}.</translation>
    </message>
    <message>
      <source>Earlier surface model</source>
      <translation>Modelo de superficie anterior</translation>
    </message>
    <message>
      <source>Elimination</source>
      <translation>Eliminación</translation>
    </message>
    <message>
      <source>Error map</source>
      <translation>Mapa de errores</translation>
    </message>
    <message>
      <source>Estimated accuracy of the whole map</source>
      <translation>Exactitud estimada de todo el mapa</translation>
    </message>
    <message>
      <source>Estimated area, ha</source>
      <translation>Área estimada, ha</translation>
    </message>
    <message>
      <source>Estimates for the whole map</source>
      <translation>Estimaciones para todo el mapa</translation>
    </message>
    <message>
      <source>Estimating the size</source>
      <translation>Estimando el tamaño</translation>
    </message>
    <message>
      <source>Every pulse has one return, so the 3 bands of last returns are left out.</source>
      <translation>Cada pulso tiene un solo retorno, así que se omiten las 3 bandas de últimos retornos.</translation>
    </message>
    <message>
      <source>Everything is installed already.</source>
      <translation>Ya está todo instalado.</translation>
    </message>
    <message>
      <source>Exempt parcels</source>
      <translation>Parcelas exentas</translation>
    </message>
    <message>
      <source>Exemption</source>
      <translation>Exención</translation>
    </message>
    <message>
      <source>Extra layers</source>
      <translation>Capas adicionales</translation>
    </message>
    <message>
      <source>Extra layers: rasters or polygons</source>
      <translation>Capas adicionales: rásteres o polígonos</translation>
    </message>
    <message>
      <source>Extract buildings</source>
      <translation>Extraer edificios</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>False alarms (1 - specificity)</source>
      <translation>Falsas alarmas (1 - especificidad)</translation>
    </message>
    <message>
      <source>Feature {id} of '{name}' has another '{key}' than its building in '{register}'. The changes were found in another register, or that field has been edited.</source>
      <translation>El objeto {id} de '{name}' tiene otro '{key}' que su edificio en '{register}'. Los cambios se detectaron en otro registro, o se ha editado ese campo.</translation>
    </message>
    <message>
      <source>Feature {id} of '{name}' has the {field} '{given}'. It must be empty, or one of: {options}.</source>
      <translation>El objeto {id} de '{name}' tiene en {field} el valor '{given}'. Debe estar vacío o ser uno de: {options}.</translation>
    </message>
    <message>
      <source>Feature {id} of '{name}' is accepted as a change to a building, but is linked to none. Decide on that building's own row, or set the status to new.</source>
      <translation>El objeto {id} de '{name}' está aceptado como cambio de un edificio, pero no está vinculado a ninguno. Decida en la fila de ese edificio o ponga el estado new.</translation>
    </message>
    <message>
      <source>Feature {id} of '{name}' is accepted, but has no outline. Save the changes in a format that holds polygons, such as a GeoPackage.</source>
      <translation>El objeto {id} de '{name}' está aceptado, pero no tiene contorno. Guarde los cambios en un formato que admita polígonos, como GeoPackage.</translation>
    </message>
    <message>
      <source>Feature {id} of '{name}' lies mostly on buildings that stay in the register. Accept their removal too, redraw it, or reject it.</source>
      <translation>El objeto {id} de '{name}' está en su mayor parte sobre edificios que permanecen en el registro. Acepte también su eliminación, redibújelo o recházelo.</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Características</translation>
    </message>
    <message>
      <source>Features {first} and {second} of '{name}' change the same building in different ways. Accept only one of them.</source>
      <translation>Los objetos {first} y {second} de '{name}' cambian el mismo edificio de formas distintas. Acepte solo uno de ellos.</translation>
    </message>
    <message>
      <source>Fee</source>
      <translation>Cuota</translation>
    </message>
    <message>
      <source>Fee before credit</source>
      <translation>Cuota antes de la bonificación</translation>
    </message>
    <message>
      <source>Fee for one unit</source>
      <translation>Tarifa por unidad</translation>
    </message>
    <message>
      <source>Fees</source>
      <translation>Cuotas</translation>
    </message>
    <message>
      <source>Fees: {fee}.</source>
      <translation>Cuotas: {fee}.</translation>
    </message>
    <message>
      <source>Fetching the encoder</source>
      <translation>Descargando el codificador</translation>
    </message>
    <message>
      <source>Fewest points in a class</source>
      <translation>Mínimo de puntos por clase</translation>
    </message>
    <message>
      <source>Fewest units, if there is anything to bill</source>
      <translation>Mínimo de unidades, si hay algo que facturar</translation>
    </message>
    <message>
      <source>Field of the city, to leave each out in turn</source>
      <translation>Campo de la ciudad, para excluir cada una por turno</translation>
    </message>
    <message>
      <source>Field of the ids (empty: found by its name)</source>
      <translation>Campo de identificadores (vacío: se reconoce por su nombre)</translation>
    </message>
    <message>
      <source>Field that identifies a building</source>
      <translation>Campo que identifica un edificio</translation>
    </message>
    <message>
      <source>Field that identifies a footprint (empty: its id)</source>
      <translation>Campo que identifica una huella (vacío: su id)</translation>
    </message>
    <message>
      <source>Field that identifies a parcel</source>
      <translation>Campo que identifica la parcela</translation>
    </message>
    <message>
      <source>Field that says 1, 0 or a class (empty: all are 1)</source>
      <translation>Campo que indica 1, 0 o una clase (vacío: todas son 1)</translation>
    </message>
    <message>
      <source>Fields to print as the address, such as owner,street</source>
      <translation>Campos que forman la dirección, como owner,street</translation>
    </message>
    <message>
      <source>File with the network's ImageNet weights</source>
      <translation>Archivo con los pesos de ImageNet de la red</translation>
    </message>
    <message>
      <source>Find building changes</source>
      <translation>Detectar cambios en edificios</translation>
    </message>
    <message>
      <source>Find ground points</source>
      <translation>Detectar puntos de terreno</translation>
    </message>
    <message>
      <source>Find the ground anew, even where points are classified</source>
      <translation>Detectar de nuevo el terreno, aunque los puntos estén clasificados</translation>
    </message>
    <message>
      <source>Finding buildings</source>
      <translation>Buscando edificios</translation>
    </message>
    <message>
      <source>Finding the ground</source>
      <translation>Buscando el suelo</translation>
    </message>
    <message>
      <source>Finding what is missing</source>
      <translation>Buscando lo que falta</translation>
    </message>
    <message>
      <source>Finds the buildings in a surface model, in point clouds or in an orthophoto, with no training data. Given both heights and an orthophoto, it weighs the two.
Example: choose a DSM with cells of 0.1 to 2 m, or LAS/LAZ tiles, or an orthophoto with cells of 0.05 to 0.6 m, and run.
Each footprint has straight walls, its area, its heights, its volume and the model's confidence. Joined houses are parted at their party walls, and along the boundaries of any parcels. The field 'block' tells which adjoin.
If the result is poor in your town, train a model on some of its buildings with 'Train a network (FCN)' and choose it as the model here. With an image alone, the fields of heights stay empty.</source>
      <translation>Encuentra los edificios en un modelo de superficie, en nubes de puntos o en una ortofoto, sin datos de entrenamiento. Con alturas y ortofoto, pondera ambas.
Ejemplo: elija un MDS con celdas de 0,1 a 2 m, teselas LAS/LAZ o una ortofoto con celdas de 0,05 a 0,6 m, y ejecute.
Cada huella tiene muros rectos e incluye su área, sus alturas, su volumen y la confianza del modelo. Las casas adosadas se separan por sus medianeras y por los linderos de las parcelas, si las hay. El campo 'block' indica cuáles son contiguas.
Si el resultado es deficiente en su ciudad, entrene un modelo con algunos de sus edificios en 'Entrenar una red (FCN)' y elíjalo aquí como modelo. Con solo una imagen, los campos de alturas quedan vacíos.</translation>
    </message>
    <message>
      <source>Finds the footprint that each geotagged photo shows: the first along its heading, or the nearest if it has none. Every photo gets a row, and 'status' tells how it went.
Example: choose the folder from a phone or a survey car, and your footprints. Check the lines of sight on the map, and give the result to 'Learn building use'.</source>
      <translation>Busca la huella que muestra cada foto geoetiquetada: la primera en la dirección de su rumbo, o la más cercana si no tiene rumbo. Cada foto recibe una fila, y 'status' indica el resultado.
Ejemplo: elija la carpeta de un teléfono o de un vehículo de levantamiento, y sus huellas. Compruebe las líneas de visión en el mapa y use el resultado en 'Aprender el uso de edificios'.</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Carpeta</translation>
    </message>
    <message>
      <source>Folder for temporary files that its workers see</source>
      <translation>Carpeta de archivos temporales accesible para sus nodos de trabajo</translation>
    </message>
    <message>
      <source>Folder of photos</source>
      <translation>Carpeta de fotos</translation>
    </message>
    <message>
      <source>Folder of point clouds</source>
      <translation>Carpeta de nubes de puntos</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>Particiones</translation>
    </message>
    <message>
      <source>Footprints</source>
      <translation>Huellas de edificios</translation>
    </message>
    <message>
      <source>For these labels and images, the classifier is: {name}.</source>
      <translation>Para estas etiquetas e imágenes, el clasificador es: {name}.</translation>
    </message>
    <message>
      <source>Found (sensitivity)</source>
      <translation>Detectado (sensibilidad)</translation>
    </message>
    <message>
      <source>Found {count} buildings.</source>
      <translation>Se encontraron {count} edificios.</translation>
    </message>
    <message>
      <source>Furthest from the ground (empty: automatic)</source>
      <translation>Distancia máxima al terreno (vacío: automática)</translation>
    </message>
    <message>
      <source>Furthest from the mask (empty: 4 cells, at least 1.5 m)</source>
      <translation>Distancia máxima a la máscara (vacío: 4 celdas, al menos 1.5 m)</translation>
    </message>
    <message>
      <source>Fuse by F1 rank</source>
      <translation>Fusionar por rango de F1</translation>
    </message>
    <message>
      <source>Fuse by fuzzy rank</source>
      <translation>Fusionar por rango difuso</translation>
    </message>
    <message>
      <source>Fuse by majority vote</source>
      <translation>Fusionar por voto mayoritario</translation>
    </message>
    <message>
      <source>Fused layer</source>
      <translation>Capa fusionada</translation>
    </message>
    <message>
      <source>Fused map</source>
      <translation>Mapa fusionado</translation>
    </message>
    <message>
      <source>Fusion</source>
      <translation>Fusión</translation>
    </message>
    <message>
      <source>Fusion needs two sources or more.</source>
      <translation>La fusión necesita dos fuentes o más.</translation>
    </message>
    <message>
      <source>Fusion report</source>
      <translation>Informe de fusión</translation>
    </message>
    <message>
      <source>Give `dsm` or `area`, so that what was not surveyed is not called demolished.</source>
      <translation>Indique `dsm` o `area`, para que lo que no se levantó no figure como demolido.</translation>
    </message>
    <message>
      <source>Give `footprints`, or a folder of `photos`.</source>
      <translation>Indique `footprints`, o una carpeta en `photos`.</translation>
    </message>
    <message>
      <source>Give `output` for `layers`, or `output_raster` for `rasters`.</source>
      <translation>Indique `output` para `layers`, u `output_raster` para `rasters`.</translation>
    </message>
    <message>
      <source>Give an image, or either `dsm` or `ndsm`, as the model needs.</source>
      <translation>Indique una imagen, o bien `dsm` o `ndsm`, según lo que necesite el modelo.</translation>
    </message>
    <message>
      <source>Give both `minimum` and a larger `maximum`, or neither.</source>
      <translation>Indique `minimum` y un `maximum` mayor, o ninguno de los dos.</translation>
    </message>
    <message>
      <source>Give either `dsm` or `ndsm`, or else point clouds.</source>
      <translation>Indique `dsm` o `ndsm`, o bien nubes de puntos.</translation>
    </message>
    <message>
      <source>Give either `dsm` or `ndsm`, or point clouds, or an `image`.</source>
      <translation>Indique `dsm`, `ndsm`, nubes de puntos o `image`.</translation>
    </message>
    <message>
      <source>Give either {first} or {second}.</source>
      <translation>Indique {first} o {second}, solo uno de los dos.</translation>
    </message>
    <message>
      <source>Give {name}.</source>
      <translation>Indique {name}.</translation>
    </message>
    <message>
      <source>Gives any footprints their ground, eaves and ridge height, their volume and their storeys, from a surface model or from point clouds. Their own fields and geometries are kept.
Example: choose your register and a DSM. For a 3D model of the town, choose a CityJSON file.</source>
      <translation>Da a cualquier huella su altura de terreno, de alero y de cumbrera, su volumen y sus plantas, a partir de un modelo de superficie o de nubes de puntos. Se conservan sus propios campos y geometrías.
Ejemplo: elija su catastro y un MDS. Para un modelo 3D de la ciudad, elija un archivo CityJSON.</translation>
    </message>
    <message>
      <source>Gives each footprint a class, a confidence and the probability of every class. Several photos of a building are combined. Where the source shows nothing, the fields are NULL.
Example: choose a model from 'Learn building use', all your footprints, and the kind of source that the model was trained on. Fuse the results of several sources afterwards.</source>
      <translation>Da a cada huella una clase, una confianza y la probabilidad de cada clase. Si hay varias fotos de un edificio, se combinan. Donde la fuente no muestra nada, los campos son NULL.
Ejemplo: elija un modelo de 'Aprender el uso de edificios', todas sus huellas y el tipo de fuente con que se entrenó el modelo. Después, fusione los resultados de varias fuentes.</translation>
    </message>
    <message>
      <source>Grey levels</source>
      <translation>Niveles de gris</translation>
    </message>
    <message>
      <source>Gridding the points</source>
      <translation>Rasterizando los puntos</translation>
    </message>
    <message>
      <source>Grids a point cloud, extracts its buildings and compares them with your register.
Example: choose the folder of LAZ tiles and the register's footprints.</source>
      <translation>Rasteriza una nube de puntos, extrae los edificios y los compara con su registro.
Ejemplo: elija la carpeta de teselas LAZ y las huellas del registro.</translation>
    </message>
    <message>
      <source>Grids point clouds into a DSM without pits, a DTM, and what follows from them. The DTM comes from the points of class 2; files that have none are filtered first. Water and ground that was not surveyed stay nodata.
Example: choose all tiles of a survey, and tick the DTM and the nDSM too.</source>
      <translation>Rasteriza nubes de puntos para obtener un MDS sin hoyos, un MDT y sus derivados. El MDT procede de los puntos de clase 2; los archivos que no los tienen se filtran antes. El agua y el terreno no levantado quedan sin datos.
Ejemplo: elija todas las teselas de un levantamiento y marque también el MDT y el MDSn.</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>Archivos HTML (*.html)</translation>
    </message>
    <message>
      <source>Height above ground (nDSM)</source>
      <translation>Altura sobre el terreno (MDSn)</translation>
    </message>
    <message>
      <source>Height above ground (nDSM), instead of DSM and DTM</source>
      <translation>Altura sobre el terreno (MDSn), en lugar de MDS y MDT</translation>
    </message>
    <message>
      <source>Height, m</source>
      <translation>Altura, m</translation>
    </message>
    <message>
      <source>Heights of '{name}' are read in units of {metres:.7g} m.</source>
      <translation>Las alturas de '{name}' se leen en unidades de {metres:.7g} m.</translation>
    </message>
    <message>
      <source>Heights of '{name}' would reach {height:.0f} m, which no land does. Set `height_unit` to their unit, or declare the raster's nodata value.</source>
      <translation>Las alturas de '{name}' llegarían a {height:.0f} m, que ningún terreno alcanza. Indique su unidad en `height_unit`, o declare el valor sin datos del ráster.</translation>
    </message>
    <message>
      <source>Hidden neurons</source>
      <translation>Neuronas ocultas</translation>
    </message>
    <message>
      <source>How common the classes are</source>
      <translation>Frecuencia de las clases</translation>
    </message>
    <message>
      <source>How much of everything else was kept out of the class</source>
      <translation>Cuánto de todo lo demás quedó fuera de la clase</translation>
    </message>
    <message>
      <source>How much of the class was found: the producer's accuracy</source>
      <translation>Cuánto de la clase se detectó: la exactitud del productor</translation>
    </message>
    <message>
      <source>How much of what was mapped as something else is right</source>
      <translation>Cuánto de lo clasificado como otra cosa es correcto</translation>
    </message>
    <message>
      <source>How much of what was mapped as the class is right: the user's accuracy</source>
      <translation>Cuánto de lo clasificado como la clase es correcto: la exactitud del usuario</translation>
    </message>
    <message>
      <source>How sure the model is</source>
      <translation>Seguridad del modelo</translation>
    </message>
    <message>
      <source>How the points were drawn</source>
      <translation>Cómo se generaron los puntos</translation>
    </message>
    <message>
      <source>How well the probabilities rank the class above the rest; 0.5 is guessing</source>
      <translation>En qué medida las probabilidades sitúan la clase por encima del resto; 0.5 equivale al azar</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>Id</translation>
    </message>
    <message>
      <source>Image</source>
      <translation>Imagen</translation>
    </message>
    <message>
      <source>Image bands</source>
      <translation>Bandas de la imagen</translation>
    </message>
    <message>
      <source>Image from the points' colours</source>
      <translation>Imagen a partir de los colores de los puntos</translation>
    </message>
    <message>
      <source>Imagery</source>
      <translation>Imágenes</translation>
    </message>
    <message>
      <source>Impervious area</source>
      <translation>Área impermeable</translation>
    </message>
    <message>
      <source>Impervious area per parcel</source>
      <translation>Área impermeable por parcela</translation>
    </message>
    <message>
      <source>Impervious classes (without labels: building,paved)</source>
      <translation>Clases impermeables (sin etiquetas: building,paved)</translation>
    </message>
    <message>
      <source>Impervious classes, such as road,building</source>
      <translation>Clases impermeables, como road,building</translation>
    </message>
    <message>
      <source>Impervious mask</source>
      <translation>Máscara de superficie impermeable</translation>
    </message>
    <message>
      <source>Impervious mask, or land cover</source>
      <translation>Máscara de superficie impermeable, o cobertura del suelo</translation>
    </message>
    <message>
      <source>Importance</source>
      <translation>Importancia</translation>
    </message>
    <message>
      <source>In '{name}', the field '{key}' is empty or repeats in row {row}. Choose a `key` that tells the buildings apart.</source>
      <translation>En '{name}', el campo '{key}' está vacío o se repite en la fila {row}. Elija un `key` que distinga los edificios.</translation>
    </message>
    <message>
      <source>In '{name}', the field '{key}' is empty or repeats. Choose another `key`.</source>
      <translation>En '{name}', el campo '{key}' está vacío o se repite. Elija otro `key`.</translation>
    </message>
    <message>
      <source>In `mapping`, a fine class has one coarse class and holds no other.</source>
      <translation>En `mapping`, una clase detallada pertenece a una sola clase general y no incluye ninguna otra.</translation>
    </message>
    <message>
      <source>In a forest on all variables. Those that say the same share their importance.</source>
      <translation>En un bosque aleatorio con todas las variables. Las que aportan lo mismo se reparten la importancia.</translation>
    </message>
    <message>
      <source>In each row, the last two figures should be close. Where the second is lower, the model is surer than it should be.</source>
      <translation>En cada fila, las dos últimas cifras deberían parecerse. Donde la segunda es menor, el modelo está más seguro de lo que debería.</translation>
    </message>
    <message>
      <source>In the register</source>
      <translation>En el registro</translation>
    </message>
    <message>
      <source>Indices</source>
      <translation>Índices</translation>
    </message>
    <message>
      <source>Indices (none: all that the bands allow)</source>
      <translation>Índices (ninguno: todos los que permitan las bandas)</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>Entradas</translation>
    </message>
    <message>
      <source>Install dependencies</source>
      <translation>Instalar dependencias</translation>
    </message>
    <message>
      <source>Install the encoder for orthophotos</source>
      <translation>Instalar el codificador para ortofotos</translation>
    </message>
    <message>
      <source>Installed: {names}.</source>
      <translation>Se instaló: {names}.</translation>
    </message>
    <message>
      <source>Installing</source>
      <translation>Instalando</translation>
    </message>
    <message>
      <source>Intersection over union</source>
      <translation>Intersección sobre unión</translation>
    </message>
    <message>
      <source>Intervals come from resampling whole features or blocks, because neighbouring cells err together.</source>
      <translation>Los intervalos se obtienen remuestreando objetos o bloques enteros, porque las celdas vecinas suelen fallar juntas.</translation>
    </message>
    <message>
      <source>Is right for</source>
      <translation>Acierta en</translation>
    </message>
    <message>
      <source>It has changed, or its last bill was rejected</source>
      <translation>Ha cambiado, o se rechazó su última liquidación</translation>
    </message>
    <message>
      <source>It is not known which bands of '{name}' are red and near infrared, so there is no NDVI. If it has them, name all bands in order in `bands`, such as red,green,blue,nir or blue,green,red,nir.</source>
      <translation>No se sabe qué bandas de '{name}' son el rojo y el infrarrojo cercano, así que no hay NDVI. Si las tiene, nombre todas las bandas en orden en `bands`, como red,green,blue,nir o blue,green,red,nir.</translation>
    </message>
    <message>
      <source>It tells {count} classes apart, and needs:</source>
      <translation>Distingue {count} clases y necesita:</translation>
    </message>
    <message>
      <source>Its boundary has moved</source>
      <translation>Su lindero se ha movido</translation>
    </message>
    <message>
      <source>Its corrections have changed</source>
      <translation>Sus correcciones han cambiado</translation>
    </message>
    <message>
      <source>Its fee could differ by more than the tolerance</source>
      <translation>Su cuota podría diferir más que la tolerancia</translation>
    </message>
    <message>
      <source>Its file, if you have it (empty: download it)</source>
      <translation>Su archivo, si lo tiene (vacío: descargarlo)</translation>
    </message>
    <message>
      <source>Its last bill was rejected</source>
      <translation>Se rechazó su última liquidación</translation>
    </message>
    <message>
      <source>Its share of common ground is in doubt</source>
      <translation>Su participación en el suelo común es dudosa</translation>
    </message>
    <message>
      <source>Its tier could differ</source>
      <translation>Su tramo podría ser otro</translation>
    </message>
    <message>
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Etiquetas</translation>
    </message>
    <message>
      <source>Land cover</source>
      <translation>Cobertura del suelo</translation>
    </message>
    <message>
      <source>Land cover, to tell roofs from paving</source>
      <translation>Cobertura del suelo, para distinguir tejados de pavimento</translation>
    </message>
    <message>
      <source>Last fee</source>
      <translation>Última cuota</translation>
    </message>
    <message>
      <source>Last layers to train</source>
      <translation>Últimas capas que se entrenan</translation>
    </message>
    <message>
      <source>Last year's parcels with fees</source>
      <translation>Parcelas con cuotas del año anterior</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>Capas</translation>
    </message>
    <message>
      <source>Layers or tables of predictions</source>
      <translation>Capas o tablas de predicciones</translation>
    </message>
    <message>
      <source>Learn building use</source>
      <translation>Aprender el uso de edificios</translation>
    </message>
    <message>
      <source>Learns building use from photos, an orthophoto and LiDAR, and fuses the three. It needs PyTorch, and downloads ImageNet weights.
Example: choose footprints of which some have a use, and the three sources.</source>
      <translation>Aprende el uso de los edificios a partir de fotos, una ortofoto y LiDAR, y fusiona las tres fuentes. Necesita PyTorch y descarga pesos de ImageNet.
Ejemplo: elija huellas, algunas con uso conocido, y las tres fuentes.</translation>
    </message>
    <message>
      <source>Learns buildings from the edges around each cell (HOG), its height above the ground and its roughness, with a support vector machine. It needs no PyTorch.
Example: choose a DSM, and as labels the footprints of a part of the town. The ground among them is learnt as 'other'. With a class field, any classes are learnt.
The scores come from blocks that were held out of training. Use the model with 'Extract buildings' or 'Apply a model'.</source>
      <translation>Aprende a reconocer edificios por los bordes alrededor de cada celda (HOG), su altura sobre el terreno y su rugosidad, con una máquina de vectores de soporte. No necesita PyTorch.
Ejemplo: elija un MDS y, como etiquetas, las huellas de una parte de la ciudad. El terreno entre ellas se aprende como 'other'. Con un campo de clase, se aprende cualquier clase.
Las métricas proceden de bloques excluidos del entrenamiento. Use el modelo con 'Extraer edificios' o 'Aplicar un modelo'.</translation>
    </message>
    <message>
      <source>Learns buildings from the edges around each cell (HOG), its height above the ground and its roughness, with an extreme learning machine. It needs no PyTorch.
Example: choose a DSM, and as labels the footprints of a part of the town. The ground among them is learnt as 'other'. With a class field, any classes are learnt.
The scores come from blocks that were held out of training. Use the model with 'Extract buildings' or 'Apply a model'.</source>
      <translation>Aprende a reconocer edificios por los bordes alrededor de cada celda (HOG), su altura sobre el terreno y su rugosidad, con una máquina de aprendizaje extremo. No necesita PyTorch.
Ejemplo: elija un MDS y, como etiquetas, las huellas de una parte de la ciudad. El terreno entre ellas se aprende como 'other'. Con un campo de clase, se aprende cualquier clase.
Las métricas proceden de bloques excluidos del entrenamiento. Use el modelo con 'Extraer edificios' o 'Aplicar un modelo'.</translation>
    </message>
    <message>
      <source>Learns the 17 Local Climate Zones from your training areas and maps them at 100 m, on your own computer. Each image trains classifiers of its own, and all of them vote, so a cloud in one leaves the others to decide.
Example: choose a few results of 'Stack a satellite product' from different dates, and any layer of your WUDAPT KML file; all of its folders are read. Add OpenStreetMap buildings or heights as extra layers if you have them.</source>
      <translation>Aprende las 17 zonas climáticas locales a partir de sus áreas de entrenamiento y las cartografía a 100 m, en su propio equipo. Cada imagen entrena sus propios clasificadores y todos votan; así, si una tiene una nube, deciden las demás.
Ejemplo: elija varios resultados de 'Apilar un producto satelital' de distintas fechas, y cualquier capa de su archivo KML de WUDAPT; se leen todas sus carpetas. Si tiene edificios de OpenStreetMap o alturas, añádalos como capas adicionales.</translation>
    </message>
    <message>
      <source>Learns the use of buildings from those whose use you know, and from one source: matched photos, an orthophoto, or heights or LiDAR features. Footprints alone will do too.
Example: choose your footprints, the field with their use, and a DSM. Then run 'Predict building use' with the model. For OpenStreetMap's tags, type OSM as the tag map.
Photos and orthophotos train a network. That needs PyTorch, and downloads ImageNet weights (14 MB for MobileNetV2). Photos may also lie in a folder for each class.</source>
      <translation>Aprende el uso de los edificios a partir de los de uso conocido y de una fuente: fotos asociadas, una ortofoto, o alturas o características LiDAR. También sirven las huellas solas.
Ejemplo: elija sus huellas, el campo con el uso y un MDS. Luego ejecute 'Predecir el uso de edificios' con el modelo. Para las etiquetas de OpenStreetMap, escriba OSM como correspondencia de etiquetas.
Con fotos y ortofotos se entrena una red. Esto necesita PyTorch y descarga pesos de ImageNet (14 MB para MobileNetV2). Las fotos también pueden estar en una carpeta por clase.</translation>
    </message>
    <message>
      <source>Learns your classes from an image and maps them. It looks at each cell's bands and at its surroundings, and at heights and extra layers if you give them.
Example: choose an orthophoto, and as labels some twenty small polygons of each class, spread over the image, with the field that names the class.
The scores come from polygons that were held out of training. Use the model on other images of the same survey with 'Apply a model'.</source>
      <translation>Aprende sus clases a partir de una imagen y las cartografía. Examina las bandas de cada celda y su entorno, y también las alturas y las capas adicionales si las indica.
Ejemplo: elija una ortofoto y, como etiquetas, unos veinte polígonos pequeños de cada clase, repartidos por la imagen, con el campo que nombra la clase.
Las métricas proceden de polígonos excluidos del entrenamiento. Use el modelo en otras imágenes del mismo levantamiento con 'Aplicar un modelo'.</translation>
    </message>
    <message>
      <source>Least NDVI of vegetation</source>
      <translation>NDVI mínimo de la vegetación</translation>
    </message>
    <message>
      <source>Length of the line of sight</source>
      <translation>Longitud de la línea de visión</translation>
    </message>
    <message>
      <source>Less impervious area</source>
      <translation>Menos área impermeable</translation>
    </message>
    <message>
      <source>Let ten classifiers of each image vote</source>
      <translation>Hacer votar a diez clasificadores por imagen</translation>
    </message>
    <message>
      <source>Look at each on the image, draw a polygon of about {side:.3g} m there with its true class, and train again. Do so even where the model is right. If a square holds two classes, draw beside it.</source>
      <translation>Mire cada uno en la imagen, dibuje allí un polígono de unos {side:.3g} m con su clase verdadera y entrene de nuevo, incluso donde el modelo acierta. Si un cuadrado contiene dos clases, dibuje a su lado.</translation>
    </message>
    <message>
      <source>Looks around each cell</source>
      <translation>Entorno examinado en cada celda</translation>
    </message>
    <message>
      <source>Made with Urban Fabric.</source>
      <translation>Creado con Urban Fabric.</translation>
    </message>
    <message>
      <source>Make LiDAR features</source>
      <translation>Crear características LiDAR</translation>
    </message>
    <message>
      <source>Make a sample town</source>
      <translation>Crear una ciudad de ejemplo</translation>
    </message>
    <message>
      <source>Make surfaces</source>
      <translation>Crear superficies</translation>
    </message>
    <message>
      <source>Making the terrain</source>
      <translation>Creando el terreno</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <source>Map Local Climate Zones</source>
      <translation>Cartografiar zonas climáticas locales</translation>
    </message>
    <message>
      <source>Map for WRF</source>
      <translation>Mapa para WRF</translation>
    </message>
    <message>
      <source>Map impervious surfaces</source>
      <translation>Cartografiar superficies impermeables</translation>
    </message>
    <message>
      <source>Map land cover from an orthophoto</source>
      <translation>Cartografiar la cobertura del suelo desde una ortofoto</translation>
    </message>
    <message>
      <source>Map of disagreement</source>
      <translation>Mapa de discrepancias</translation>
    </message>
    <message>
      <source>Map of the source that won</source>
      <translation>Mapa de la fuente ganadora</translation>
    </message>
    <message>
      <source>Mapped area, ha</source>
      <translation>Área cartografiada, ha</translation>
    </message>
    <message>
      <source>Mapped as</source>
      <translation>Clasificado como</translation>
    </message>
    <message>
      <source>Mapping</source>
      <translation>Creando el mapa</translation>
    </message>
    <message>
      <source>Maps building, paved, bare, low vegetation, tree and water, with no training data.
Example: choose an orthophoto or a satellite image with red, green and blue, in cells of 0.05 to 0.6 m, and run. If you have heights of the same years, give them too: they make the buildings and the trees surer.
For other classes, or where the map is wrong in your town, draw a few samples and use 'Classify land cover by pixel', which builds on the same network.</source>
      <translation>Cartografía edificios, pavimento, suelo desnudo, vegetación baja, árboles y agua, sin datos de entrenamiento.
Ejemplo: elija una ortofoto o una imagen de satélite con rojo, verde y azul, con celdas de 0,05 a 0,6 m, y ejecute. Si tiene alturas de los mismos años, indíquelas también: los edificios y los árboles salen más seguros.
Para otras clases, o donde el mapa falle en su ciudad, dibuje unas pocas muestras y use 'Clasificar la cobertura del suelo por píxel', que parte de la misma red.</translation>
    </message>
    <message>
      <source>Maps classes with a model file from any of the training algorithms.
Example: choose the model that you trained on one district, and the image or DSM of the whole town. Give what the model was trained with; 'Describe a model' tells.</source>
      <translation>Cartografía clases con un archivo de modelo de cualquiera de los algoritmos de entrenamiento.
Ejemplo: elija el modelo que entrenó en un barrio, y la imagen o el MDS de toda la ciudad. Aporte el tipo de datos con que se entrenó el modelo; 'Describir un modelo' lo indica.</translation>
    </message>
    <message>
      <source>Maps impervious ground, and bills each parcel for its part. It needs no labels; with them, it learns your own classes.
Example: choose an orthophoto and the parcels, with a unit of 250 m² and a rate of 60.</source>
      <translation>Cartografía el suelo impermeable y factura a cada parcela su parte. No necesita etiquetas; con ellas, aprende sus propias clases.
Ejemplo: elija una ortofoto y las parcelas, con una unidad de 250 m² y una tarifa de 60.</translation>
    </message>
    <message>
      <source>Maps land cover in an image, and sums the impervious classes into a mask: 1 is impervious and 0 is not. The map and the scores are those of the mask.
Example: choose an orthophoto and run. The ready network then finds building and paved ground. To teach it your town, add labels such as road, building, tree, grass and water, and type road,building as the impervious classes.
Corrections are polygons that overrule the map, such as known roofs and roads under trees, or appeals. Then go on with 'Impervious area per parcel'.</source>
      <translation>Cartografía la cobertura del suelo de una imagen y reúne las clases impermeables en una máscara: 1 es impermeable y 0 no lo es. El mapa y las métricas son los de la máscara.
Ejemplo: elija una ortofoto y ejecute. La red preparada encuentra entonces los edificios y el pavimento. Para enseñarle su ciudad, añada etiquetas como road, building, tree, grass y water, y escriba road,building como clases impermeables.
Las correcciones son polígonos que prevalecen sobre el mapa, como techos y calles conocidos bajo los árboles, o reclamaciones. Luego continúe con 'Área impermeable por parcela'.</translation>
    </message>
    <message>
      <source>Margin of the overall accuracy, ± %</source>
      <translation>Margen de la exactitud global, ± %</translation>
    </message>
    <message>
      <source>Mask clouds</source>
      <translation>Enmascarar nubes</translation>
    </message>
    <message>
      <source>Masking clouds</source>
      <translation>Enmascarando las nubes</translation>
    </message>
    <message>
      <source>Match photos to footprints</source>
      <translation>Asociar fotos a huellas</translation>
    </message>
    <message>
      <source>Matched photos</source>
      <translation>Fotos asociadas</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Asociaciones</translation>
    </message>
    <message>
      <source>Matthews correlation</source>
      <translation>Correlación de Matthews</translation>
    </message>
    <message>
      <source>Mean squared error</source>
      <translation>Error cuadrático medio</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Medida</translation>
    </message>
    <message>
      <source>Measure building heights</source>
      <translation>Medir alturas de edificios</translation>
    </message>
    <message>
      <source>Measured</source>
      <translation>Medido</translation>
    </message>
    <message>
      <source>Measures (none: all ten)</source>
      <translation>Medidas (ninguna: las diez)</translation>
    </message>
    <message>
      <source>Measures how smooth or busy an image is around each cell: eight of Haralick's measures and two of run lengths, over four directions, each as a named band.
Example: choose an orthophoto. Roofs and roads have a high energy, and trees a high entropy.</source>
      <translation>Mide si una imagen es lisa o irregular alrededor de cada celda: ocho medidas de Haralick y dos de longitud de secuencias, en cuatro direcciones, cada una como una banda con nombre.
Ejemplo: elija una ortofoto. Los techos y las calles tienen una energía alta, y los árboles, una entropía alta.</translation>
    </message>
    <message>
      <source>Measures of one class are the mean over all classes.</source>
      <translation>Las medidas de una sola clase son la media de todas las clases.</translation>
    </message>
    <message>
      <source>Measures of one class are those of “{name}”.</source>
      <translation>Las medidas de una sola clase son las de “{name}”.</translation>
    </message>
    <message>
      <source>Measures the impervious area of each parcel, to exact fractions of cells, and turns it into units and a fee. Ground that several parcels share is billed once. What the mask does not show is never billed. With the map's probability, each area gets a 90 % range, and parcels whose fee could differ are marked for review. With last year's result, parcels that have not changed by more than the doubt keep their billed area.
Example: choose the mask and the probability from 'Map impervious surfaces' and your parcels, with a unit of 250 m² and a rate of 60 for each unit.
Statements are a folder with a printable page for each parcel. Give the orthophoto for them.</source>
      <translation>Mide el área impermeable de cada parcela, con fracciones exactas de celda, y la convierte en unidades y una cuota. El suelo que comparten varias parcelas se factura una vez. Lo que la máscara no muestra nunca se factura. Con la probabilidad del mapa, cada área recibe un intervalo del 90 %, y las parcelas cuya cuota podría diferir se marcan para revisión. Con el resultado del año anterior, las parcelas que no han cambiado más que la incertidumbre conservan su área facturada.
Ejemplo: elija la máscara y la probabilidad de 'Cartografiar superficies impermeables' y sus parcelas, con una unidad de 250 m² y una tarifa de 60 por unidad.
Las liquidaciones son una carpeta con una página imprimible por parcela. Indique la ortofoto para ellas.</translation>
    </message>
    <message>
      <source>Measuring</source>
      <translation>Midiendo</translation>
    </message>
    <message>
      <source>Measuring areas</source>
      <translation>Midiendo las áreas</translation>
    </message>
    <message>
      <source>Measuring the buildings</source>
      <translation>Midiendo los edificios</translation>
    </message>
    <message>
      <source>Memory ran out. Try fewer `threads` or a smaller `tile_size`.</source>
      <translation>Se agotó la memoria. Reduzca `threads` o `tile_size`.</translation>
    </message>
    <message>
      <source>Merged from several parcels</source>
      <translation>Agrupada a partir de varias parcelas</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>Metres by which the register lies east of the detections</source>
      <translation>Metros que el registro queda al este de las detecciones</translation>
    </message>
    <message>
      <source>Metres by which the register lies north of the detections</source>
      <translation>Metros que el registro queda al norte de las detecciones</translation>
    </message>
    <message>
      <source>Might be</source>
      <translation>Podría ser</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>No detectados</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Model (empty: the ready networks)</source>
      <translation>Modelo (vacío: las redes preparadas)</translation>
    </message>
    <message>
      <source>Model {name}</source>
      <translation>Modelo {name}</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelos</translation>
    </message>
    <message>
      <source>More impervious area</source>
      <translation>Más área impermeable</translation>
    </message>
    <message>
      <source>Most of the register seems demolished, and about as much seems new. If it lies over {metres:g} m off the detections, check the CRS and the datum of both.</source>
      <translation>La mayor parte del registro parece demolida, y casi otro tanto parece nuevo. Si está a más de {metres:g} m de las detecciones, compruebe el SRC y el datum de ambos.</translation>
    </message>
    <message>
      <source>Most passes over the pictures</source>
      <translation>Máximo de pasadas por las imágenes</translation>
    </message>
    <message>
      <source>Most samples</source>
      <translation>Máximo de muestras</translation>
    </message>
    <message>
      <source>Most training steps (empty: automatic)</source>
      <translation>Máximo de pasos de entrenamiento (vacío: automático)</translation>
    </message>
    <message>
      <source>NDVI</source>
      <translation>NDVI</translation>
    </message>
    <message>
      <source>Names of the bands in order, such as blue,green,red,nir</source>
      <translation>Nombres de las bandas en orden, como blue,green,red,nir</translation>
    </message>
    <message>
      <source>Names of the bands in order, with ; between images</source>
      <translation>Nombres de las bandas en orden, con ; entre imágenes</translation>
    </message>
    <message>
      <source>Near infrared band (empty: by its name)</source>
      <translation>Banda del infrarrojo cercano (vacío: según su nombre)</translation>
    </message>
    <message>
      <source>Negative predictive value</source>
      <translation>Valor predictivo negativo</translation>
    </message>
    <message>
      <source>Neighbours of a cell</source>
      <translation>Vecinas de una celda</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Red</translation>
    </message>
    <message>
      <source>New buildings get their ids in the field '{field}'. Set `key` to choose another.</source>
      <translation>Los edificios nuevos reciben su identificador en el campo '{field}'. Indique `key` para elegir otro.</translation>
    </message>
    <message>
      <source>No DTM is given, so the ground is estimated from the DSM.</source>
      <translation>No se indicó un MDT, así que el terreno se estima a partir del MDS.</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at '{address}'. ({cause})</source>
      <translation>Ningún planificador de Dask responde en '{address}'. ({cause})</translation>
    </message>
    <message>
      <source>No `area` is given, so only the ground among the polygons of '{name}' counts as free of buildings.</source>
      <translation>No se indicó `area`, así que solo el terreno entre los polígonos de '{name}' se considera libre de edificios.</translation>
    </message>
    <message>
      <source>No areas are estimated, because fewer than 2 points lie in these classes: {classes}.</source>
      <translation>No se estiman áreas, porque hay menos de 2 puntos en estas clases: {classes}.</translation>
    </message>
    <message>
      <source>No areas are estimated, because many points of '{name}' were passed over. Label all, or the first ones in order of id.</source>
      <translation>No se estiman áreas, porque se saltaron muchos puntos de '{name}'. Etiquételos todos, o los primeros por orden de id.</translation>
    </message>
    <message>
      <source>No building of '{name}' lies in what was surveyed. Check `dsm`, `area` and their CRS.</source>
      <translation>Ningún edificio de '{name}' está en el área levantada. Compruebe `dsm`, `area` y sus SRC.</translation>
    </message>
    <message>
      <source>No change of '{name}' is accepted, so the register stays as it is. Set the field 'decision' to accept.</source>
      <translation>Ningún cambio de '{name}' está aceptado, así que el registro queda igual. Ponga accept en el campo 'decision'.</translation>
    </message>
    <message>
      <source>No change was found beyond the doubt of the measurement, so the billed area stays as it was.</source>
      <translation>No se ha hallado ningún cambio mayor que la incertidumbre de la medición, así que el área facturada se mantiene.</translation>
    </message>
    <message>
      <source>No change was found beyond the doubt of the measurement, so you are billed for your share of the area that was billed for this ground last time.</source>
      <translation>No se encontró ningún cambio más allá de la incertidumbre de la medición, por lo que se le factura su parte de la superficie facturada la última vez por este terreno.</translation>
    </message>
    <message>
      <source>No class</source>
      <translation>Sin clase</translation>
    </message>
    <message>
      <source>No class of '{name}' is named like a roof. To tell roofs from paving, set `roofs` to some of: {classes}.</source>
      <translation>Ninguna clase de '{name}' tiene nombre de tejado. Para distinguir tejados de pavimento, indique en `roofs` algunas de: {classes}.</translation>
    </message>
    <message>
      <source>No correction of '{name}' lies on this image.</source>
      <translation>Ninguna corrección de '{name}' está sobre esta imagen.</translation>
    </message>
    <message>
      <source>No field of '{name}' seems to hold ids. Name one as `key`, so that new buildings get theirs.</source>
      <translation>Ningún campo de '{name}' parece contener identificadores. Indique uno como `key` para que los edificios nuevos reciban el suyo.</translation>
    </message>
    <message>
      <source>No output was put in place, but the results are kept in '{folder}'. {cause}</source>
      <translation>Ninguna salida llegó a su destino, pero los resultados se conservan en '{folder}'. {cause}</translation>
    </message>
    <message>
      <source>No parcel of '{name}' is found in '{previous}'. Check the layers and their CRS.</source>
      <translation>Ninguna parcela de '{name}' se encuentra en '{previous}'. Compruebe las capas y sus SRC.</translation>
    </message>
    <message>
      <source>No parcel of '{name}' lies on the data of '{mask}'. Check the layers and their CRS.</source>
      <translation>Ninguna parcela de '{name}' está sobre los datos de '{mask}'. Compruebe las capas y sus SRC.</translation>
    </message>
    <message>
      <source>No probability was given, so the areas have no range, and no fee is marked as doubtful.</source>
      <translation>No se indicó ninguna probabilidad, así que las áreas no tienen intervalo y ninguna cuota se marca como dudosa.</translation>
    </message>
    <message>
      <source>No smaller set is as good.</source>
      <translation>Ningún conjunto más pequeño es igual de bueno.</translation>
    </message>
    <message>
      <source>No source has these classes of the reference: {found}.</source>
      <translation>Ninguna fuente tiene estas clases de la referencia: {found}.</translation>
    </message>
    <message>
      <source>No surface model was given, so a building without a detected roof is not assessable. It may be gone, or missed.</source>
      <translation>No se indicó un modelo de superficie, por lo que un edificio sin tejado detectado no es evaluable. Puede haber desaparecido o haberse pasado por alto.</translation>
    </message>
    <message>
      <source>Normals (Nx, Ny)</source>
      <translation>Normales (Nx, Ny)</translation>
    </message>
    <message>
      <source>Not billed before</source>
      <translation>No facturada antes</translation>
    </message>
    <message>
      <source>Not observed</source>
      <translation>No observado</translation>
    </message>
    <message>
      <source>Note at its foot, such as how to appeal</source>
      <translation>Nota al pie, por ejemplo sobre cómo recurrir</translation>
    </message>
    <message>
      <source>Nothing to bill</source>
      <translation>Nada que facturar</translation>
    </message>
    <message>
      <source>Number of buildings</source>
      <translation>Número de edificios</translation>
    </message>
    <message>
      <source>Number of changed buildings</source>
      <translation>Número de edificios modificados</translation>
    </message>
    <message>
      <source>Number of examples</source>
      <translation>Número de ejemplos</translation>
    </message>
    <message>
      <source>Number of ground points</source>
      <translation>Número de puntos de terreno</translation>
    </message>
    <message>
      <source>Number of keys that some layer lacks</source>
      <translation>Número de claves que faltan en alguna capa</translation>
    </message>
    <message>
      <source>Number of matched photos</source>
      <translation>Número de fotos asociadas</translation>
    </message>
    <message>
      <source>Number of new buildings</source>
      <translation>Número de edificios nuevos</translation>
    </message>
    <message>
      <source>Number of packages installed</source>
      <translation>Número de paquetes instalados</translation>
    </message>
    <message>
      <source>Number of points</source>
      <translation>Número de puntos</translation>
    </message>
    <message>
      <source>Number of predictions</source>
      <translation>Número de predicciones</translation>
    </message>
    <message>
      <source>Number of removed buildings</source>
      <translation>Número de edificios eliminados</translation>
    </message>
    <message>
      <source>Number of segments</source>
      <translation>Número de segmentos</translation>
    </message>
    <message>
      <source>Numbering</source>
      <translation>Numerando</translation>
    </message>
    <message>
      <source>ONNX models (*.onnx)</source>
      <translation>Modelos ONNX (*.onnx)</translation>
    </message>
    <message>
      <source>On average the model is {stated:.0%} sure of the class that it gives, and it is right for {right:.0%}.</source>
      <translation>De media, el modelo está seguro al {stated:.0%} de la clase que da, y acierta en el {right:.0%}.</translation>
    </message>
    <message>
      <source>One band to use (empty: the mean of the visible ones)</source>
      <translation>Banda que se usa (vacío: la media de las visibles)</translation>
    </message>
    <message>
      <source>One raster has the bare code {value}, which the others call {names}. Give it class names in an attribute table.</source>
      <translation>Un ráster tiene el código sin nombre {value}, que los demás llaman {names}. Asígnele nombres de clase en una tabla de atributos.</translation>
    </message>
    <message>
      <source>One unit is {area}.</source>
      <translation>Una unidad equivale a {area}.</translation>
    </message>
    <message>
      <source>Only layername= and option: may follow '{path}'.</source>
      <translation>Tras '{path}' solo pueden ir layername= y option:.</translation>
    </message>
    <message>
      <source>Only the ground among the reference's polygons</source>
      <translation>Solo el terreno entre los polígonos de la referencia</translation>
    </message>
    <message>
      <source>Only this extent</source>
      <translation>Solo esta extensión</translation>
    </message>
    <message>
      <source>Or a classifier, with no network</source>
      <translation>O un clasificador, sin red</translation>
    </message>
    <message>
      <source>Or a folder of them</source>
      <translation>O una carpeta que las contenga</translation>
    </message>
    <message>
      <source>Or rasters of classes or probabilities</source>
      <translation>O rásteres de clases o de probabilidades</translation>
    </message>
    <message>
      <source>Or this number of points</source>
      <translation>O este número de puntos</translation>
    </message>
    <message>
      <source>Or, without footprints, a folder of photos</source>
      <translation>O, sin huellas, una carpeta de fotos</translation>
    </message>
    <message>
      <source>Orthophoto</source>
      <translation>Ortofoto</translation>
    </message>
    <message>
      <source>Orthophoto for the statements</source>
      <translation>Ortofoto para las liquidaciones</translation>
    </message>
    <message>
      <source>Orthophoto to parcel fees</source>
      <translation>De ortofoto a cuotas por parcela</translation>
    </message>
    <message>
      <source>Outlines</source>
      <translation>Contornos</translation>
    </message>
    <message>
      <source>Overall accuracy</source>
      <translation>Exactitud global</translation>
    </message>
    <message>
      <source>Parcel</source>
      <translation>Parcela</translation>
    </message>
    <message>
      <source>Parcels</source>
      <translation>Parcelas</translation>
    </message>
    <message>
      <source>Parcels to review</source>
      <translation>Parcelas por revisar</translation>
    </message>
    <message>
      <source>Parcels with a credit</source>
      <translation>Parcelas con bonificación</translation>
    </message>
    <message>
      <source>Parcels with corrections</source>
      <translation>Parcelas con correcciones</translation>
    </message>
    <message>
      <source>Parcels with fees</source>
      <translation>Parcelas con cuotas</translation>
    </message>
    <message>
      <source>Parcels, to cut blocks along their boundaries</source>
      <translation>Parcelas, para cortar los bloques por sus linderos</translation>
    </message>
    <message>
      <source>Parcels: {count}. Billed area: {area}.</source>
      <translation>Parcelas: {count}. Área facturada: {area}.</translation>
    </message>
    <message>
      <source>Part of the map</source>
      <translation>Parte del mapa</translation>
    </message>
    <message>
      <source>Paving</source>
      <translation>Pavimento</translation>
    </message>
    <message>
      <source>Photos need a `backbone`, which takes photos or an `image`, but no heights.</source>
      <translation>Las fotos necesitan un `backbone`, que admite fotos o una `image`, pero no alturas.</translation>
    </message>
    <message>
      <source>Photos of footprints need `matches`, from 'Match photos to footprints'.</source>
      <translation>Las fotos de huellas necesitan `matches`, de 'Asociar fotos a huellas'.</translation>
    </message>
    <message>
      <source>Pick two different bands as `red` and `nir`, or neither.</source>
      <translation>Seleccione dos bandas distintas como `red` y `nir`, o ninguna.</translation>
    </message>
    <message>
      <source>Places for the next samples</source>
      <translation>Lugares para las próximas muestras</translation>
    </message>
    <message>
      <source>Point cloud to register changes</source>
      <translation>De nube de puntos a cambios en el registro</translation>
    </message>
    <message>
      <source>Point clouds</source>
      <translation>Nubes de puntos</translation>
    </message>
    <message>
      <source>Point clouds (LAS, LAZ, COPC or ZIP)</source>
      <translation>Nubes de puntos (LAS, LAZ, COPC o ZIP)</translation>
    </message>
    <message>
      <source>Points lie about {spacing:.2g} m apart. Cells are {size:g} m.</source>
      <translation>Los puntos distan unos {spacing:.2g} m entre sí. Las celdas son de {size:g} m.</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <source>Predict building use</source>
      <translation>Predecir el uso de edificios</translation>
    </message>
    <message>
      <source>Predicted class</source>
      <translation>Clase predicha</translation>
    </message>
    <message>
      <source>Priority</source>
      <translation>Prioridad</translation>
    </message>
    <message>
      <source>Probability</source>
      <translation>Probabilidad</translation>
    </message>
    <message>
      <source>Probability, for a range of each area</source>
      <translation>Probabilidad, para un intervalo de cada área</translation>
    </message>
    <message>
      <source>Producer's accuracy</source>
      <translation>Exactitud del productor</translation>
    </message>
    <message>
      <source>Product: its archive or metadata file</source>
      <translation>Producto: su archivo comprimido o de metadatos</translation>
    </message>
    <message>
      <source>Pure black or white along the edge of '{name}' is nodata, except for patches that look like a roof or a shadow. If those are blank too, set a nodata value.</source>
      <translation>El negro o blanco puro en el borde de '{name}' se toma como sin datos, salvo las manchas que parecen un techo o una sombra. Si también están vacías, defina un valor sin datos.</translation>
    </message>
    <message>
      <source>PyTorch was not installed, but everything else is. {cause}
All algorithms work, except for training networks. For that, install PyTorch in another Python, and choose it in the Processing options.</source>
      <translation>No se instaló PyTorch, pero sí todo lo demás. {cause}
Todos los algoritmos funcionan, salvo el entrenamiento de redes. Para ello, instale PyTorch en otro Python y elíjalo en las opciones de Procesos.</translation>
    </message>
    <message>
      <source>Python that trains networks (empty: that of QGIS)</source>
      <translation>Python que entrena las redes (vacío: el de QGIS)</translation>
    </message>
    <message>
      <source>QGIS has not found the header of '{name}', so a selection, filter or unsaved edit cannot be followed. Use all rows, or save it as a CSV file that begins with its header.</source>
      <translation>QGIS no encontró la cabecera de '{name}', así que no se puede respetar una selección, un filtro o un cambio sin guardar. Use todas las filas, o guárdelo como un archivo CSV que empiece por la cabecera.</translation>
    </message>
    <message>
      <source>ROC curve</source>
      <translation>Curva ROC</translation>
    </message>
    <message>
      <source>Radius in cells</source>
      <translation>Radio en celdas</translation>
    </message>
    <message>
      <source>Rasters are written as GeoTIFF. Give '{name}' the ending .tif.</source>
      <translation>Los rásteres se escriben como GeoTIFF. Use la extensión .tif en '{name}'.</translation>
    </message>
    <message>
      <source>Reach of the neighbours' say (empty: 2 cells)</source>
      <translation>Alcance de la influencia de las vecinas (vacío: 2 celdas)</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>Leyendo</translation>
    </message>
    <message>
      <source>Reading or writing a file failed. Check the free space and permissions. ({cause})</source>
      <translation>Falló la lectura o la escritura de un archivo. Compruebe el espacio libre y los permisos. ({cause})</translation>
    </message>
    <message>
      <source>Reading the labels</source>
      <translation>Leyendo las etiquetas</translation>
    </message>
    <message>
      <source>Reading the pictures</source>
      <translation>Leyendo las imágenes</translation>
    </message>
    <message>
      <source>Reading {points:,} points in {files} files, with heights in units of {metres:.7g} m.</source>
      <translation>Leyendo {points:,} puntos de {files} archivos, con alturas en unidades de {metres:.7g} m.</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Motivo</translation>
    </message>
    <message>
      <source>Red band (empty: by its name)</source>
      <translation>Banda roja (vacío: según su nombre)</translation>
    </message>
    <message>
      <source>Reference</source>
      <translation>Referencia</translation>
    </message>
    <message>
      <source>Reflectance</source>
      <translation>Reflectancia</translation>
    </message>
    <message>
      <source>Register</source>
      <translation>Registro</translation>
    </message>
    <message>
      <source>Register that they were found in</source>
      <translation>Registro en el que se detectaron</translation>
    </message>
    <message>
      <source>Removed buildings</source>
      <translation>Edificios eliminados</translation>
    </message>
    <message>
      <source>Repeats</source>
      <translation>Repeticiones</translation>
    </message>
    <message>
      <source>Replace the selected parcels' statements, and keep the others</source>
      <translation>Sustituir las liquidaciones de las parcelas seleccionadas y conservar las demás</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>Review above this % uncertain</source>
      <translation>Revisar si lo incierto supera este %</translation>
    </message>
    <message>
      <source>Review above this % unobserved</source>
      <translation>Revisar si lo no observado supera este %</translation>
    </message>
    <message>
      <source>Review at most this % of the parcels for that</source>
      <translation>Revisar por ello como máximo este % de las parcelas</translation>
    </message>
    <message>
      <source>Review if the fee could differ by over this %</source>
      <translation>Revisar si la cuota podría diferir en más de este %</translation>
    </message>
    <message>
      <source>Rise, m</source>
      <translation>Cambio de altura, m</translation>
    </message>
    <message>
      <source>Roof overhang and shift to ignore</source>
      <translation>Vuelo del alero y desplazamiento que se ignoran</translation>
    </message>
    <message>
      <source>Roofs</source>
      <translation>Tejados</translation>
    </message>
    <message>
      <source>Root mean square of omitted samples</source>
      <translation>Media cuadrática de las muestras omitidas</translation>
    </message>
    <message>
      <source>Round the units</source>
      <translation>Redondear las unidades</translation>
    </message>
    <message>
      <source>Round them to steps of</source>
      <translation>Redondearlas a múltiplos de</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Fila</translation>
    </message>
    <message>
      <source>Rows compared</source>
      <translation>Filas comparadas</translation>
    </message>
    <message>
      <source>Runoff factors by class, such as roof=1; grass=0</source>
      <translation>Coeficientes de escorrentía por clase, como roof=1; grass=0</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Ejecuciones</translation>
    </message>
    <message>
      <source>Sample points</source>
      <translation>Puntos de muestreo</translation>
    </message>
    <message>
      <source>Samples that lie in the middle of things are easier than edges, shadows and ground that has no sample. There, expect the map to be wrong more often than this table says.</source>
      <translation>Las muestras situadas en el centro de los objetos son más fáciles que los bordes, las sombras y el terreno sin muestras. Allí el mapa fallará más de lo que indica esta tabla.</translation>
    </message>
    <message>
      <source>Sampling</source>
      <translation>Tomando muestras</translation>
    </message>
    <message>
      <source>Satellite images</source>
      <translation>Imágenes satelitales</translation>
    </message>
    <message>
      <source>Satellite products to climate zones</source>
      <translation>De productos satelitales a zonas climáticas</translation>
    </message>
    <message>
      <source>Says it is right for</source>
      <translation>Dice acertar en</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Métricas</translation>
    </message>
    <message>
      <source>Scores by class</source>
      <translation>Métricas por clase</translation>
    </message>
    <message>
      <source>Scores each image alone, with its spectral indices, and with each extra layer, overall and for each zone.
Example: choose the inputs that you would give 'Map Local Climate Zones', to see whether night lights or OpenStreetMap are worth having.</source>
      <translation>Evalúa cada imagen sola, con sus índices espectrales y con cada capa adicional, en conjunto y por zona.
Ejemplo: elija las entradas que usaría en 'Cartografiar zonas climáticas locales', para ver si vale la pena incluir las luces nocturnas u OpenStreetMap.</translation>
    </message>
    <message>
      <source>Seed of the random numbers</source>
      <translation>Semilla de los números aleatorios</translation>
    </message>
    <message>
      <source>Segment polygons</source>
      <translation>Polígonos de los segmentos</translation>
    </message>
    <message>
      <source>Segmentation</source>
      <translation>Segmentación</translation>
    </message>
    <message>
      <source>Segmenting</source>
      <translation>Segmentando</translation>
    </message>
    <message>
      <source>Segments</source>
      <translation>Segmentos</translation>
    </message>
    <message>
      <source>Sender, at the top of each statement</source>
      <translation>Remitente, al principio de cada liquidación</translation>
    </message>
    <message>
      <source>Sensitivity</source>
      <translation>Sensibilidad</translation>
    </message>
    <message>
      <source>Sensitivity and precision in one number; 1 is perfect</source>
      <translation>Sensibilidad y precisión en un solo número; 1 es perfecto</translation>
    </message>
    <message>
      <source>Set `impervious` to some of the classes, with commas between them. They are: {classes}.</source>
      <translation>Indique en `impervious` algunas de las clases, separadas por comas. Son: {classes}.</translation>
    </message>
    <message>
      <source>Set-up</source>
      <translation>Configuración</translation>
    </message>
    <message>
      <source>Sets of variables (empty: the usual)</source>
      <translation>Conjuntos de variables (vacío: los habituales)</translation>
    </message>
    <message>
      <source>Several images, for climate zones</source>
      <translation>Varias imágenes, para zonas climáticas</translation>
    </message>
    <message>
      <source>Share of stacked parcels (empty: equal)</source>
      <translation>Participación de las parcelas superpuestas (vacío: a partes iguales)</translation>
    </message>
    <message>
      <source>Share of the decrease in Gini impurity</source>
      <translation>Proporción de la disminución de la impureza de Gini</translation>
    </message>
    <message>
      <source>Share of what was compared</source>
      <translation>Parte de lo comparado</translation>
    </message>
    <message>
      <source>Sharpness of the kernel (relative gamma)</source>
      <translation>Agudeza del núcleo (gamma relativa)</translation>
    </message>
    <message>
      <source>Side by side</source>
      <translation>Comparativa</translation>
    </message>
    <message>
      <source>Side of a picture in pixels</source>
      <translation>Lado de una imagen en píxeles</translation>
    </message>
    <message>
      <source>Since the last bills</source>
      <translation>Desde las últimas liquidaciones</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <source>Size, m²</source>
      <translation>Tamaño, m²</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>Pendiente</translation>
    </message>
    <message>
      <source>Smallest addition or loss, in m²</source>
      <translation>Ampliación o reducción mínima, en m²</translation>
    </message>
    <message>
      <source>Smallest building or courtyard, in m²</source>
      <translation>Edificio o patio mínimo, en m²</translation>
    </message>
    <message>
      <source>Smallest patch</source>
      <translation>Mancha mínima</translation>
    </message>
    <message>
      <source>Smallest patch, in m²</source>
      <translation>Mancha mínima, en m²</translation>
    </message>
    <message>
      <source>Smooth the probabilities over</source>
      <translation>Distancia de suavizado de las probabilidades</translation>
    </message>
    <message>
      <source>Smooth the probabilities over (empty: a cell)</source>
      <translation>Distancia de suavizado de las probabilidades (vacío: una celda)</translation>
    </message>
    <message>
      <source>Smoothing</source>
      <translation>Suavizado</translation>
    </message>
    <message>
      <source>Snapping</source>
      <translation>Ajustando a los vecinos</translation>
    </message>
    <message>
      <source>Some classes have fewer than three polygons, so parts of one polygon are both learnt and scored. The scores are too good: draw at least five of each class.</source>
      <translation>Algunas clases tienen menos de tres polígonos, así que partes de un mismo polígono se aprenden y se evalúan. Las métricas son demasiado buenas: dibuje al menos cinco de cada clase.</translation>
    </message>
    <message>
      <source>Some parcels lie above the last of the `tiers`. Give `unit_area` for them, or a tier that reaches {area:.0f}.</source>
      <translation>Algunas parcelas superan el último tramo de `tiers`. Indique `unit_area` para ellas, o un tramo que llegue a {area:.0f}.</translation>
    </message>
    <message>
      <source>Specificity</source>
      <translation>Especificidad</translation>
    </message>
    <message>
      <source>Spectral indices</source>
      <translation>Índices espectrales</translation>
    </message>
    <message>
      <source>Split from a parcel</source>
      <translation>Segregada de una parcela</translation>
    </message>
    <message>
      <source>Split into</source>
      <translation>Dividir en</translation>
    </message>
    <message>
      <source>Stack a satellite product</source>
      <translation>Apilar un producto satelital</translation>
    </message>
    <message>
      <source>Stacks two downloads from Sentinel-2 or Landsat, and maps Local Climate Zones.
Example: choose two archives, an extent around the city, and your training areas.</source>
      <translation>Apila dos descargas de Sentinel-2 o Landsat y cartografía las zonas climáticas locales.
Ejemplo: elija dos archivos comprimidos, una extensión alrededor de la ciudad y sus áreas de entrenamiento.</translation>
    </message>
    <message>
      <source>Start from pretrained weights</source>
      <translation>Partir de pesos preentrenados</translation>
    </message>
    <message>
      <source>Statements</source>
      <translation>Liquidaciones</translation>
    </message>
    <message>
      <source>Statements in each file</source>
      <translation>Liquidaciones por archivo</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Step {step}: loss {loss:.4f} on the held-out blocks.</source>
      <translation>Paso {step}: pérdida de {loss:.4f} en los bloques reservados.</translation>
    </message>
    <message>
      <source>Stormwater fees</source>
      <translation>Cuotas por aguas pluviales</translation>
    </message>
    <message>
      <source>Stormwater statement</source>
      <translation>Liquidación de aguas pluviales</translation>
    </message>
    <message>
      <source>Sum of the fees</source>
      <translation>Suma de las cuotas</translation>
    </message>
    <message>
      <source>Surface model (DSM)</source>
      <translation>Modelo de superficie (MDS)</translation>
    </message>
    <message>
      <source>Surface model that they were detected in</source>
      <translation>Modelo de superficie en el que se detectaron</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabla</translation>
    </message>
    <message>
      <source>Table with source, class and f1</source>
      <translation>Tabla con source, class y f1</translation>
    </message>
    <message>
      <source>Tag map: OSM, a table, or entries such as OSM; hotel=retail</source>
      <translation>Correspondencia de etiquetas: OSM, una tabla o entradas como OSM; hotel=retail</translation>
    </message>
    <message>
      <source>Taken for</source>
      <translation>Clasificado como</translation>
    </message>
    <message>
      <source>Tariff</source>
      <translation>Tarifa</translation>
    </message>
    <message>
      <source>Terrain model (DTM)</source>
      <translation>Modelo del terreno (MDT)</translation>
    </message>
    <message>
      <source>Terrain model (DTM), estimated if empty</source>
      <translation>Modelo del terreno (MDT), estimado si se deja vacío</translation>
    </message>
    <message>
      <source>Textures</source>
      <translation>Texturas</translation>
    </message>
    <message>
      <source>That is the smallest set that is as good as the best, “{variables}” with {classifier}, which has {count} variables and {accuracy:.1%}.</source>
      <translation>Es el conjunto más pequeño que iguala al mejor, “{variables}” con {classifier}, que tiene {count} variables y un {accuracy:.1%}.</translation>
    </message>
    <message>
      <source>The CityJSON file is in EPSG:{code}.</source>
      <translation>El archivo CityJSON está en EPSG:{code}.</translation>
    </message>
    <message>
      <source>The DTM '{terrain}' has a straight step of {step:.1f} m that the DSM '{surface}' lacks, so a part of it seems to be on another datum. Correct that part, or leave the DTM out.</source>
      <translation>El MDT '{terrain}' tiene un escalón recto de {step:.1f} m que no está en el MDS '{surface}', así que una parte parece tener otro dátum. Corrija esa parte, u omita el MDT.</translation>
    </message>
    <message>
      <source>The DTM '{terrain}' is no bare ground: it has {in_terrain:.1%} of walls and tree edges, and the DSM '{surface}' {in_surface:.1%}. Check that `dsm`, `dtm` and `ndsm` are not mixed up, or leave the DTM out.</source>
      <translation>El MDT '{terrain}' no es suelo desnudo: tiene un {in_terrain:.1%} de muros y bordes de árboles, y el MDS '{surface}' un {in_surface:.1%}. Compruebe que no haya confundido `dsm`, `dtm` y `ndsm`, u omita el MDT.</translation>
    </message>
    <message>
      <source>The KEY that they were matched with</source>
      <translation>El KEY con que se asociaron</translation>
    </message>
    <message>
      <source>The algorithm could not go on. ({cause})</source>
      <translation>El algoritmo no pudo continuar. ({cause})</translation>
    </message>
    <message>
      <source>The area was measured on aerial imagery. In nine cases of ten, the true one is from {low} to {high}.</source>
      <translation>El área se midió en imágenes aéreas. En nueve de cada diez casos, la real está entre {low} y {high}.</translation>
    </message>
    <message>
      <source>The bands of '{name}' ({bands}) are not the classes of `mask`. Give the probability that was made with it, or name the impervious bands in `impervious`.</source>
      <translation>Las bandas de '{name}' ({bands}) no son las clases de `mask`. Indique la probabilidad que se generó con ella, o nombre las bandas impermeables en `impervious`.</translation>
    </message>
    <message>
      <source>The bands of '{name}' are not known, so no indices are tried.</source>
      <translation>No se conocen las bandas de '{name}', así que no se prueban índices.</translation>
    </message>
    <message>
      <source>The bands of '{name}' are taken as: {roles}.</source>
      <translation>Las bandas de '{name}' se interpretan como: {roles}.</translation>
    </message>
    <message>
      <source>The best is “{source}” with {layers}, at an accuracy of {oa:.1%}.</source>
      <translation>La mejor fuente es “{source}” con {layers}, con una exactitud del {oa:.1%}.</translation>
    </message>
    <message>
      <source>The class field of '{name}' is empty. Fill it in.</source>
      <translation>El campo de clase de '{name}' está vacío. Complételo.</translation>
    </message>
    <message>
      <source>The class that most sources name wins. A tie goes to the lowest code, or to the name that comes first in the alphabet.
Example: choose three class maps of the same ground, from different dates or classifiers.</source>
      <translation>Gana la clase que indican más fuentes. En caso de empate, gana el código más bajo o el primer nombre en orden alfabético.
Ejemplo: elija tres mapas de clases del mismo terreno, de distintas fechas o clasificadores.</translation>
    </message>
    <message>
      <source>The classes are Local Climate Zones</source>
      <translation>Las clases son zonas climáticas locales</translation>
    </message>
    <message>
      <source>The cluster failed. ({cause})</source>
      <translation>El clúster falló. ({cause})</translation>
    </message>
    <message>
      <source>The correlation of map and reference; 0 is guessing</source>
      <translation>La correlación entre el mapa y la referencia; 0 equivale al azar</translation>
    </message>
    <message>
      <source>The detected buildings do not stand out in '{name}', so it cannot show which are gone. Give the surface model that they were detected in, not a terrain model.</source>
      <translation>Los edificios detectados no sobresalen en '{name}', así que no puede mostrar cuáles han desaparecido. Indique el modelo de superficie en el que se detectaron, no un modelo del terreno.</translation>
    </message>
    <message>
      <source>The encoder for orthophotos could not be installed from '{source}'. ({cause}) Download {address} on any computer, and choose it as the file in 'Install the encoder for orthophotos'.</source>
      <translation>No se pudo instalar el codificador para ortofotos desde '{source}'. ({cause}) Descargue {address} en cualquier equipo y elíjalo como archivo en 'Instalar el codificador para ortofotos'.</translation>
    </message>
    <message>
      <source>The encoder for orthophotos is installed already.</source>
      <translation>El codificador para ortofotos ya está instalado.</translation>
    </message>
    <message>
      <source>The encoder for orthophotos is installed as '{path}'.</source>
      <translation>El codificador para ortofotos está instalado como '{path}'.</translation>
    </message>
    <message>
      <source>The expression for {name} fails: {cause}</source>
      <translation>La expresión de {name} falla: {cause}</translation>
    </message>
    <message>
      <source>The extent is empty. Give it as west,east,south,north.</source>
      <translation>La extensión está vacía. Indíquela en el orden oeste,este,sur,norte.</translation>
    </message>
    <message>
      <source>The extent lies outside the input. Check it and its CRS.</source>
      <translation>La extensión queda fuera de la entrada. Compruebe la extensión y su SRC.</translation>
    </message>
    <message>
      <source>The fee for one unit is {fee}.</source>
      <translation>La cuota por unidad es de {fee}.</translation>
    </message>
    <message>
      <source>The fees of {count} more parcels could differ by more than `fee_tolerance`, but they have less at stake than those marked. To mark them too, raise `max_review`.</source>
      <translation>Las cuotas de otras {count} parcelas podrían diferir más que `fee_tolerance`, pero su importe en duda es menor que el de las marcadas. Para marcarlas también, aumente `max_review`.</translation>
    </message>
    <message>
      <source>The fees of {count} more parcels could differ by more than the tolerance. They have less at stake, and are not marked. A better map would narrow their ranges.</source>
      <translation>Las cuotas de otras {count} parcelas podrían diferir más que la tolerancia. Su importe en duda es menor y no están marcadas. Un mapa mejor estrecharía sus intervalos.</translation>
    </message>
    <message>
      <source>The fewest units on a bill are {units}.</source>
      <translation>El mínimo de unidades por liquidación es {units}.</translation>
    </message>
    <message>
      <source>The field '{field}' cannot hold ids. Choose another `key`.</source>
      <translation>El campo '{field}' no puede contener identificadores. Elija otro como `key`.</translation>
    </message>
    <message>
      <source>The field '{field}' holds '{value}', which is no credit. Write a percentage from 0 to 100, such as 25 or 25 %, or 'exempt', or leave it empty.</source>
      <translation>El campo '{field}' contiene '{value}', que no es una bonificación. Escriba un porcentaje de 0 a 100, como 25 o 25 %, o 'exento', o déjelo vacío.</translation>
    </message>
    <message>
      <source>The field '{field}' holds both '{large}' and '{small}', so '{small}' could mean {number:g} % or {hundredfold:g} %. Write it with a percent sign.</source>
      <translation>El campo '{field}' contiene tanto '{large}' como '{small}', así que '{small}' podría significar {number:g} % o {hundredfold:g} %. Escríbalo con el signo de porcentaje.</translation>
    </message>
    <message>
      <source>The field '{field}' of '{name}' was cut short, and could be several classes. Save the predictions as GeoPackage.</source>
      <translation>El campo '{field}' de '{name}' se truncó y podría corresponder a varias clases. Guarde las predicciones como GeoPackage.</translation>
    </message>
    <message>
      <source>The file carries no scores. Those of the bundled network are in its model card.</source>
      <translation>El archivo no contiene métricas. Las de la red incluida están en su ficha de modelo.</translation>
    </message>
    <message>
      <source>The files in '{name}' cannot be listed, and tiles may be among them. Unpack it or copy it again, or move it out of the folder.</source>
      <translation>No se pueden listar los archivos de '{name}', y puede haber teselas entre ellos. Descomprímalo o cópielo de nuevo, o sáquelo de la carpeta.</translation>
    </message>
    <message>
      <source>The files of the bands {bands} are missing.</source>
      <translation>Faltan los archivos de las bandas {bands}.</translation>
    </message>
    <message>
      <source>The first hundred have a picture. It shows the change in its colour, the register in black, and the surface from blue for low to yellow for high. The row is the feature's number in the layer of changes.</source>
      <translation>Los cien primeros tienen una imagen. Muestra el cambio en su color, el registro en negro y la superficie de azul (bajo) a amarillo (alto). La fila es el número del objeto en la capa de cambios.</translation>
    </message>
    <message>
      <source>The folder '{path}' cannot be listed, so tiles could be missed. Check its permissions.</source>
      <translation>No se puede listar la carpeta '{path}', así que podrían faltar teselas. Compruebe sus permisos.</translation>
    </message>
    <message>
      <source>The grey levels span {low:.6g} to {high:.6g}.</source>
      <translation>Los niveles de gris van de {low:.6g} a {high:.6g}.</translation>
    </message>
    <message>
      <source>The ground in '{name}' lies at about {low:.1f} to {high:.1f} m, but in an nDSM it is at 0. Check that `dsm` and `ndsm` are not mixed up: give a surface model as `dsm`.</source>
      <translation>El suelo de '{name}' está entre unos {low:.1f} y {high:.1f} m, pero en un MDSn está a 0. Compruebe que no haya confundido `dsm` y `ndsm`: un modelo de superficie va en `dsm`.</translation>
    </message>
    <message>
      <source>The ground in the DSM '{surface}' lies about {offset:+.1f} m from the DTM '{terrain}'. Check that they are not mixed up, and have the same unit and datum, or leave the DTM out.</source>
      <translation>El suelo del MDS '{surface}' está a unos {offset:+.1f} m del MDT '{terrain}'. Compruebe que no estén intercambiados y que tengan la misma unidad y el mismo dátum, u omita el MDT.</translation>
    </message>
    <message>
      <source>The ground of {count} files is found by the filter.</source>
      <translation>El terreno de {count} archivos se detecta con el filtro.</translation>
    </message>
    <message>
      <source>The inputs do not allow the variables '{variables}'. Indices need bands that `bands` names, such as red,green,blue; morphometry needs a DSM; RFE-6 and RFE-10 need both.</source>
      <translation>Las entradas no permiten las variables '{variables}'. Los índices necesitan bandas nombradas en `bands`, como red,green,blue; la morfometría necesita un MDS; RFE-6 y RFE-10 necesitan ambas cosas.</translation>
    </message>
    <message>
      <source>The job would have {found:.1e} cells, and the limit is {limit:.0e}. Choose a larger cell size or a smaller raster.</source>
      <translation>La tarea tendría {found:.1e} celdas, y el límite es {limit:.0e}. Elija un tamaño de celda mayor o un ráster más pequeño.</translation>
    </message>
    <message>
      <source>The labels also set the ranks, so each fifth of them is scored with the ranks of the other four.</source>
      <translation>Las etiquetas también determinan los rangos, así que cada quinta parte se evalúa con los rangos de las otras cuatro.</translation>
    </message>
    <message>
      <source>The labels of '{name}' lie too close together to hold some out for validation. Label each class in several places.</source>
      <translation>Las etiquetas de '{name}' están demasiado juntas como para reservar algunas para la validación. Etiquete cada clase en varios lugares.</translation>
    </message>
    <message>
      <source>The labels with data are all impervious or all pervious.</source>
      <translation>Las etiquetas con datos son todas impermeables o todas permeables.</translation>
    </message>
    <message>
      <source>The largest come first. At most {count} are listed here; the layer has all.</source>
      <translation>Las mayores van primero. Aquí se listan como máximo {count}; la capa las tiene todas.</translation>
    </message>
    <message>
      <source>The last band of '{name}' is marked as transparency, and is not used. If it is near infrared, set `bands` to red,green,blue,nir.</source>
      <translation>La última banda de '{name}' está marcada como transparencia y no se usa. Si es de infrarrojo cercano, defina `bands` como red,green,blue,nir.</translation>
    </message>
    <message>
      <source>The layers have no value of '{key}' in common.</source>
      <translation>Las capas no tienen ningún valor de '{key}' en común.</translation>
    </message>
    <message>
      <source>The map finds {found:.1%} of class “{name}”, and {right:.1%} of what it marks so is right.</source>
      <translation>El mapa detecta el {found:.1%} de la clase “{name}”, y el {right:.1%} de lo que marca como tal es correcto.</translation>
    </message>
    <message>
      <source>The map for WRF needs an image with a CRS. Set `crs`.</source>
      <translation>El mapa para WRF necesita una imagen con SRC. Defina el parámetro `crs`.</translation>
    </message>
    <message>
      <source>The mean squared error of the probabilities; 0 is perfect</source>
      <translation>El error cuadrático medio de las probabilidades; 0 es perfecto</translation>
    </message>
    <message>
      <source>The mean squared error, with 1 for a wrong class and 0 for a right one</source>
      <translation>El error cuadrático medio, con 1 para una clase errónea y 0 para una correcta</translation>
    </message>
    <message>
      <source>The mean, over the zones, of how much of each was found</source>
      <translation>La media, entre las zonas, de cuánto se detectó de cada una</translation>
    </message>
    <message>
      <source>The metadata of '{name}' cannot be read. Download the product again. ({cause})</source>
      <translation>No se pueden leer los metadatos de '{name}'. Vuelva a descargar el producto. ({cause})</translation>
    </message>
    <message>
      <source>The model '{name}' cannot be read. It may be damaged or cut short: copy it again. ({cause})</source>
      <translation>No se puede leer el modelo '{name}'. Puede estar dañado o incompleto: vuelva a copiarlo. ({cause})</translation>
    </message>
    <message>
      <source>The model '{name}' expects as `extra`: {expected}. Given are: {found}.</source>
      <translation>El modelo '{name}' espera en `extra`: {expected}. Se indicó: {found}.</translation>
    </message>
    <message>
      <source>The model '{name}' expects {expected} images, but {found} are given.</source>
      <translation>El modelo '{name}' espera {expected} imágenes, pero se indicaron {found}.</translation>
    </message>
    <message>
      <source>The model '{name}' finds no party walls, so joined buildings stay one polygon unless `parcels` part them.</source>
      <translation>El modelo '{name}' no encuentra medianeras, así que los edificios adosados quedan en un solo polígono salvo que `parcels` los separe.</translation>
    </message>
    <message>
      <source>The model '{name}' needs `footprints`.</source>
      <translation>El modelo '{name}' necesita `footprints`.</translation>
    </message>
    <message>
      <source>The model '{name}' needs `photos`, or `footprints` with `matches`.</source>
      <translation>El modelo '{name}' necesita `photos`, o `footprints` con `matches`.</translation>
    </message>
    <message>
      <source>The model '{name}' needs an image with the bands {roles}.</source>
      <translation>El modelo '{name}' necesita una imagen con las bandas {roles}.</translation>
    </message>
    <message>
      <source>The model '{name}' needs heights. Give `dsm` or `ndsm`.</source>
      <translation>El modelo '{name}' necesita alturas. Indique `dsm` o `ndsm`.</translation>
    </message>
    <message>
      <source>The model does not give a class to every cell of its input.</source>
      <translation>El modelo no asigna una clase a cada celda de su entrada.</translation>
    </message>
    <message>
      <source>The model expects the bands {roles}, but those of '{name}' are {found}. Name them in order in `bands`.</source>
      <translation>El modelo espera las bandas {roles}, pero las de '{name}' son {found}. Nómbrelas en orden en `bands`.</translation>
    </message>
    <message>
      <source>The model expects {expected} bands ({roles}), but '{name}' has {found}.</source>
      <translation>El modelo espera {expected} bandas ({roles}), pero '{name}' tiene {found}.</translation>
    </message>
    <message>
      <source>The model expects {expected} values up to about {high:.4g}, but '{name}' holds {found} values up to {found_high:.4g}. Rescale the image, or train on it.</source>
      <translation>El modelo espera valores {expected} de hasta {high:.4g} aproximadamente, pero '{name}' contiene valores {found} de hasta {found_high:.4g}. Reescale la imagen o entrene con ella.</translation>
    </message>
    <message>
      <source>The model is not saved, because its file could not be opened again. ({cause})</source>
      <translation>El modelo no se guarda, porque no se pudo volver a abrir su archivo. ({cause})</translation>
    </message>
    <message>
      <source>The model runs on the device '{device}'.</source>
      <translation>El modelo se ejecuta en el dispositivo '{device}'.</translation>
    </message>
    <message>
      <source>The model's classes for buildings</source>
      <translation>Las clases del modelo para edificios</translation>
    </message>
    <message>
      <source>The network for orthophotos needs its encoder, a download of 88 MB. Run Set-up &gt; 'Install the encoder for orthophotos' (installencoder) once.</source>
      <translation>La red para ortofotos necesita su codificador, una descarga de 88 MB. Ejecute una vez Configuración &gt; 'Instalar el codificador para ortofotos' (installencoder).</translation>
    </message>
    <message>
      <source>The network needs red, green and blue, but the bands of '{name}' are {found}. If it has them, name all bands in order in `bands`, such as blue,green,red,nir.</source>
      <translation>La red necesita rojo, verde y azul, pero las bandas de '{name}' son {found}. Si las tiene, nombre todas las bandas en orden en `bands`, como blue,green,red,nir.</translation>
    </message>
    <message>
      <source>The numbers are the suggested places, and the dots are your samples.</source>
      <translation>Los números son los lugares sugeridos, y los puntos son sus muestras.</translation>
    </message>
    <message>
      <source>The packages are installed. {cause}</source>
      <translation>Los paquetes están instalados. {cause}</translation>
    </message>
    <message>
      <source>The parcels '{name}' lie outside the input. Check the layers and their CRS.</source>
      <translation>Las parcelas '{name}' quedan fuera de la entrada. Compruebe las capas y su SRC.</translation>
    </message>
    <message>
      <source>The photo '{path}' cannot be read.</source>
      <translation>No se puede leer la foto '{path}'.</translation>
    </message>
    <message>
      <source>The points have no intensity, so its 2 bands are left out.</source>
      <translation>Los puntos no tienen intensidad, así que se omiten las 2 bandas de intensidad.</translation>
    </message>
    <message>
      <source>The register is shifted {east:+.1f} m east and {north:+.1f} m north of the detections. That is removed first, and additions are drawn to fit the register. Check the CRS of both.</source>
      <translation>El registro está desplazado {east:+.1f} m al este y {north:+.1f} m al norte de las detecciones. Eso se elimina primero, y lo añadido se dibuja de modo que encaje en el registro. Compruebe el SRC de ambos.</translation>
    </message>
    <message>
      <source>The register is shifted {east:+.1f} m east and {north:+.1f} m north of the detections. That is removed first.</source>
      <translation>El registro está desplazado {east:+.1f} m al este y {north:+.1f} m al norte de las detecciones. Eso se elimina primero.</translation>
    </message>
    <message>
      <source>The register shows no systematic shift against the detections.</source>
      <translation>El registro no muestra un desplazamiento sistemático respecto a las detecciones.</translation>
    </message>
    <message>
      <source>The root mean square of how many samples each class missed; it grows with the sample</source>
      <translation>La media cuadrática del número de muestras omitidas en cada clase; crece con el tamaño de la muestra</translation>
    </message>
    <message>
      <source>The saved network agrees with PyTorch to {difference:.0e}.</source>
      <translation>La red guardada coincide con PyTorch con un margen de {difference:.0e}.</translation>
    </message>
    <message>
      <source>The saved network differs from PyTorch's by {difference:.2g}.</source>
      <translation>La red guardada difiere de la de PyTorch en {difference:.2g}.</translation>
    </message>
    <message>
      <source>The scheduler at '{address}' has no workers.</source>
      <translation>El planificador en '{address}' no tiene nodos de trabajo.</translation>
    </message>
    <message>
      <source>The share of zones 1 to 10 that is right</source>
      <translation>La proporción correcta de las zonas 1 a 10</translation>
    </message>
    <message>
      <source>The share that is on the right side of zones 1 to 10 and A to G</source>
      <translation>La proporción que queda en el grupo correcto: zonas 1 a 10 o A a G</translation>
    </message>
    <message>
      <source>The share that is right</source>
      <translation>La proporción correcta</translation>
    </message>
    <message>
      <source>The source covers none of the buildings. Check the layers and their CRS.</source>
      <translation>La fuente no cubre ninguno de los edificios. Compruebe las capas y sus SRC.</translation>
    </message>
    <message>
      <source>The sources have no class in common: {classes}. Give them the same names, or relate them in `mapping`.</source>
      <translation>Las fuentes no tienen ninguna clase en común: {classes}. Use los mismos nombres o relaciónelas en `mapping`.</translation>
    </message>
    <message>
      <source>The table '{name}' exists, and QGIS cannot replace it safely on this server. Delete it first, or choose a new name.</source>
      <translation>La tabla '{name}' existe, y QGIS no puede reemplazarla con seguridad en este servidor. Bórrela antes, o elija un nombre nuevo.</translation>
    </message>
    <message>
      <source>The table '{name}' is left over, and could not be deleted. ({cause})</source>
      <translation>La tabla '{name}' sobra, y no se pudo borrar. ({cause})</translation>
    </message>
    <message>
      <source>The table '{name}' took only {count} of {expected} rows.</source>
      <translation>La tabla '{name}' solo recibió {count} de {expected} filas.</translation>
    </message>
    <message>
      <source>The two fields of '{name}' have no class in common. Check that both hold names, or both codes.</source>
      <translation>Los dos campos de '{name}' no tienen ninguna clase en común. Compruebe que ambos contienen nombres, o ambos códigos.</translation>
    </message>
    <message>
      <source>The versions conflict: QGIS's Python has {held}, which does not fit {wanted}. Update that package in the way that QGIS was installed, or use a newer QGIS.</source>
      <translation>Hay un conflicto de versiones: el Python de QGIS tiene {held}, que no es compatible con {wanted}. Actualice ese paquete del mismo modo en que se instaló QGIS, o use un QGIS más reciente.</translation>
    </message>
    <message>
      <source>The worker {worker} does not see '{path}'. The inputs and `shared_folder` must lie on storage that all machines have under the same path.</source>
      <translation>El nodo de trabajo {worker} no tiene acceso a '{path}'. Las entradas y `shared_folder` deben estar en un almacenamiento que todos los equipos vean con la misma ruta.</translation>
    </message>
    <message>
      <source>The worker {worker} lacks Urban Fabric, or has another version. Install this one there.</source>
      <translation>El nodo de trabajo {worker} no tiene Urban Fabric, o tiene otra versión. Instale allí esta versión.</translation>
    </message>
    <message>
      <source>Their field that identifies a building</source>
      <translation>Campo que identifica un edificio en ellas</translation>
    </message>
    <message>
      <source>There are no points. Choose LAS or LAZ files, or a folder of them.</source>
      <translation>No hay puntos. Elija archivos LAS o LAZ, o una carpeta que los contenga.</translation>
    </message>
    <message>
      <source>There are too few separate places for an interval.</source>
      <translation>No hay suficientes lugares separados para calcular un intervalo.</translation>
    </message>
    <message>
      <source>There is no F1 score for the class '{found}' of '{name}'. Give reference labels, or `scores` with the fields source, class and f1.</source>
      <translation>No hay valor F1 para la clase '{found}' de '{name}'. Indique etiquetas de referencia, o `scores` con los campos source, class y f1.</translation>
    </message>
    <message>
      <source>There is no build of {package} for QGIS's Python {version} on this system.</source>
      <translation>No hay ninguna compilación de {package} para el Python {version} de QGIS en este sistema.</translation>
    </message>
    <message>
      <source>There is no folder '{path}'.</source>
      <translation>No existe la carpeta '{path}'.</translation>
    </message>
    <message>
      <source>These figures come from labels that were kept out of training, in the area that the model was trained for. Elsewhere it can do worse.</source>
      <translation>Estas cifras proceden de etiquetas excluidas del entrenamiento, en el área para la que se entrenó el modelo. En otros lugares puede funcionar peor.</translation>
    </message>
    <message>
      <source>These figures come from pictures that were kept out of training.</source>
      <translation>Estas cifras proceden de imágenes excluidas del entrenamiento.</translation>
    </message>
    <message>
      <source>These figures come from whole blocks of the labels that were kept out of training. Where a class has only one or two polygons, its blocks are parts of those, and its figures are too good.</source>
      <translation>Estas cifras proceden de bloques enteros de etiquetas excluidos del entrenamiento. Si una clase tiene solo uno o dos polígonos, sus bloques son partes de ellos y sus cifras son demasiado buenas.</translation>
    </message>
    <message>
      <source>These figures come from whole groups, such as cities, that were kept out of training.</source>
      <translation>Estas cifras proceden de grupos enteros, como ciudades, excluidos del entrenamiento.</translation>
    </message>
    <message>
      <source>These figures come from whole polygons of the labels that were kept out of training.</source>
      <translation>Estas cifras proceden de polígonos enteros de etiquetas excluidos del entrenamiento.</translation>
    </message>
    <message>
      <source>These files are no LAS, LAZ or ZIP, and are not read: {names}. If they hold points, unpack them or convert them to LAZ.</source>
      <translation>Estos archivos no son LAS, LAZ ni ZIP, y no se leen: {names}. Si contienen puntos, descomprímalos o conviértalos a LAZ.</translation>
    </message>
    <message>
      <source>These files in '{name}' are taken for previews, notes, results or copies of tiles, and are not read: {files}.</source>
      <translation>Estos archivos de '{name}' se toman por vistas previas, notas, resultados o copias de teselas, y no se leen: {files}.</translation>
    </message>
    <message>
      <source>They hold for the places that have a reference. Accuracy on such samples is not the accuracy of the whole map: where the town or the survey differs, it can be lower.</source>
      <translation>Son válidas para los lugares que tienen referencia. La exactitud en esas muestras no es la de todo el mapa: donde la ciudad o el levantamiento sean distintos, puede ser menor.</translation>
    </message>
    <message>
      <source>This algorithm needs the Python package '{name}'. In the Processing Toolbox, run Urban Fabric &gt; Set-up &gt; Install dependencies, and then try again. ({cause})</source>
      <translation>Este algoritmo necesita el paquete de Python '{name}'. En la Caja de herramientas de Procesos, ejecute Urban Fabric &gt; Configuración &gt; Instalar dependencias, y vuelva a intentarlo. ({cause})</translation>
    </message>
    <message>
      <source>This map has classes and is no mask. Set `correction_field` to a field of '{name}' that gives each correction one of them: {classes}.</source>
      <translation>Este mapa tiene clases y no es una máscara. Indique en `correction_field` un campo de '{name}' que dé a cada corrección una de ellas: {classes}.</translation>
    </message>
    <message>
      <source>This parcel could not be measured, and is not billed.</source>
      <translation>Esta parcela no se pudo medir y no se factura.</translation>
    </message>
    <message>
      <source>Threads (0: all)</source>
      <translation>Hilos (0: todos)</translation>
    </message>
    <message>
      <source>Threads (empty or 0: all)</source>
      <translation>Hilos (vacío o 0: todos)</translation>
    </message>
    <message>
      <source>Three sources to building use</source>
      <translation>De tres fuentes a uso de edificios</translation>
    </message>
    <message>
      <source>Tier</source>
      <translation>Tramo</translation>
    </message>
    <message>
      <source>Tiers as name: largest area=units, such as small: 100=0.5; large: inf=2</source>
      <translation>Tramos como nombre: área máxima=unidades, por ejemplo pequeña: 100=0.5; grande: inf=2</translation>
    </message>
    <message>
      <source>Tile size in cells (empty or 0: automatic)</source>
      <translation>Tamaño de tesela en celdas (vacío o 0: automático)</translation>
    </message>
    <message>
      <source>To review: {count}.</source>
      <translation>Por revisar: {count}.</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>Tolerancia</translation>
    </message>
    <message>
      <source>Too few training areas have data in '{name}', so it is left out.</source>
      <translation>No hay suficientes áreas de entrenamiento con datos en '{name}', así que se omite.</translation>
    </message>
    <message>
      <source>Too few training areas have data in '{name}'. Leave that image out, or label each zone in several places.</source>
      <translation>No hay suficientes áreas de entrenamiento con datos en '{name}'. Omita esa imagen o etiquete cada zona en varios lugares.</translation>
    </message>
    <message>
      <source>Too much of it is not on the map</source>
      <translation>Una parte demasiado grande no está en el mapa</translation>
    </message>
    <message>
      <source>Too much of it is uncertain</source>
      <translation>Una parte demasiado grande es incierta</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>Totales</translation>
    </message>
    <message>
      <source>Train HOG-ELM</source>
      <translation>Entrenar HOG-ELM</translation>
    </message>
    <message>
      <source>Train HOG-SVM</source>
      <translation>Entrenar HOG-SVM</translation>
    </message>
    <message>
      <source>Train a network (FCN)</source>
      <translation>Entrenar una red (FCN)</translation>
    </message>
    <message>
      <source>Train on one source at a time, with either a `backbone` or a `classifier`.</source>
      <translation>Entrene con una sola fuente cada vez, y con un `backbone` o un `classifier`, no con ambos.</translation>
    </message>
    <message>
      <source>Trained range</source>
      <translation>Intervalo de entrenamiento</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Entrenando</translation>
    </message>
    <message>
      <source>Training areas</source>
      <translation>Áreas de entrenamiento</translation>
    </message>
    <message>
      <source>Training builds on the ready network for orthophotos.</source>
      <translation>El entrenamiento parte de la red preparada para ortofotos.</translation>
    </message>
    <message>
      <source>Training cannot start: {cause}
It runs in '{python}', which needs PyTorch. Run 'Install dependencies' with PyTorch ticked, or choose another Python in the Processing options.</source>
      <translation>No se puede iniciar el entrenamiento: {cause}
Se ejecuta en '{python}', que necesita PyTorch. Ejecute 'Instalar dependencias' con PyTorch marcado, o elija otro Python en las opciones de Procesos.</translation>
    </message>
    <message>
      <source>Training failed: {cause}</source>
      <translation>El entrenamiento falló: {cause}</translation>
    </message>
    <message>
      <source>Training on the device '{device}'.</source>
      <translation>Entrenando en el dispositivo '{device}'.</translation>
    </message>
    <message>
      <source>Training report</source>
      <translation>Informe de entrenamiento</translation>
    </message>
    <message>
      <source>Trains a fully convolutional network on heights, on an image, or on both. This is the most accurate method. Training needs PyTorch; using the model does not.
Training takes a few minutes. With heights it starts from the bundled network for heights, and with an orthophoto alone from the one for orthophotos, so that your register can teach it your town's roofs. FCN-8s is far slower, and downloads VGG-16's ImageNet weights (530 MB) unless you choose a file with them.
Example: choose a DSM or an orthophoto, and as labels the footprints of a part of the town. The ground among them is learnt as 'other'. With a class field, any classes are learnt.
The scores come from blocks that were held out of training. Use the model with 'Extract buildings' or 'Apply a model'.</source>
      <translation>Entrena una red totalmente convolucional con alturas, con una imagen o con ambas. Es el método más exacto. Para entrenar se necesita PyTorch; para usar el modelo, no.
El entrenamiento dura pocos minutos. Con alturas parte de la red incluida para alturas, y con solo una ortofoto parte de la red para ortofotos, de modo que su catastro pueda enseñarle los tejados de su ciudad. FCN-8s es mucho más lenta, y descarga los pesos de ImageNet de VGG-16 (530 MB), salvo que elija un archivo que los contenga.
Ejemplo: elija un MDS o una ortofoto y, como etiquetas, las huellas de una parte de la ciudad. El terreno entre ellas se aprende como 'other'. Con un campo de clase, se aprende cualquier clase.
Las métricas proceden de bloques excluidos del entrenamiento. Use el modelo con 'Extraer edificios' o 'Aplicar un modelo'.</translation>
    </message>
    <message>
      <source>Tries sets of variables with several classifiers on your labelled segments, and advises the smallest set that is as good as the best. It takes a few minutes.
Example: choose the inputs that you would give 'Classify land cover by segment'. To try sets of your own, type them like this: bands; bands + RGB indices; PCA.</source>
      <translation>Prueba conjuntos de variables con varios clasificadores en sus segmentos etiquetados, y recomienda el conjunto más pequeño que iguala al mejor. Tarda unos minutos.
Ejemplo: elija las entradas que usaría en 'Clasificar la cobertura del suelo por segmento'. Para probar sus propios conjuntos, escríbalos así: bands; bands + RGB indices; PCA.</translation>
    </message>
    <message>
      <source>True class</source>
      <translation>Clase real</translation>
    </message>
    <message>
      <source>Tune the classifier</source>
      <translation>Optimizar el clasificador</translation>
    </message>
    <message>
      <source>Turns a Sentinel-2 (L1C or L2A) or Landsat Collection 2 download into one raster of reflectance with named bands. Clouds and their shadows become nodata.
Example: choose the ZIP or TAR file as you downloaded it, or the MTD_MSIL2A.xml or MTL file in its folder, and draw an extent around your city.</source>
      <translation>Convierte una descarga de Sentinel-2 (L1C o L2A) o de la Colección 2 de Landsat en un solo ráster de reflectancia cuyas bandas tienen nombre. Las nubes y sus sombras quedan sin datos.
Ejemplo: elija el archivo ZIP o TAR tal como lo descargó, o el archivo MTD_MSIL2A.xml o MTL de su carpeta, y dibuje una extensión alrededor de su ciudad.</translation>
    </message>
    <message>
      <source>Turns a building mask into polygons with straight walls and right angles. Diagonals, curves and courtyards are kept. Where no such outline fits, the field 'regular' is false and the outline follows the cells.
Example: choose the class map of a trained model, and the DSM to get each building's ground, eaves and ridge height, its volume and its storeys. With parcels, a row of houses is cut into single ones.</source>
      <translation>Convierte una máscara de edificios en polígonos con muros rectos y ángulos rectos. Se conservan las diagonales, las curvas y los patios. Donde no encaja un contorno así, el campo 'regular' es falso y el contorno sigue las celdas.
Ejemplo: elija el mapa de clases de un modelo entrenado, y el MDS para obtener la altura del terreno, del alero y de la cumbrera de cada edificio, su volumen y su número de pisos. Con parcelas, una hilera de casas se corta en casas individuales.</translation>
    </message>
    <message>
      <source>Two files would be written as '{name}'. Rename one, or filter them apart.</source>
      <translation>Dos archivos se escribirían como '{name}'. Cambie el nombre de uno, o fíltrelos por separado.</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <source>Under this tariff more paving would cost less: an area of {area:g} gives {below:g} units, and a larger one {above:g}. Check `tiers` and `unit_area`.</source>
      <translation>Con esta tarifa, pavimentar más costaría menos: un área de {area:g} da {below:g} unidades, y una mayor {above:g}. Compruebe `tiers` y `unit_area`.</translation>
    </message>
    <message>
      <source>Unit of areas</source>
      <translation>Unidad de las áreas</translation>
    </message>
    <message>
      <source>Unit of the heights</source>
      <translation>Unidad de las alturas</translation>
    </message>
    <message>
      <source>Units</source>
      <translation>Unidades</translation>
    </message>
    <message>
      <source>Units are rounded down to steps of {step}.</source>
      <translation>Las unidades se redondean hacia abajo a múltiplos de {step}.</translation>
    </message>
    <message>
      <source>Units are rounded to the nearest step of {step}.</source>
      <translation>Las unidades se redondean al múltiplo más cercano de {step}.</translation>
    </message>
    <message>
      <source>Units are rounded up to steps of {step}.</source>
      <translation>Las unidades se redondean hacia arriba a múltiplos de {step}.</translation>
    </message>
    <message>
      <source>Unlike any sample</source>
      <translation>No se parece a ninguna muestra</translation>
    </message>
    <message>
      <source>Up to</source>
      <translation>Hasta</translation>
    </message>
    <message>
      <source>Update a register</source>
      <translation>Actualizar un registro</translation>
    </message>
    <message>
      <source>Updated register</source>
      <translation>Registro actualizado</translation>
    </message>
    <message>
      <source>Urban Fabric needs Python {oldest_python} and GDAL {oldest_gdal} or later, but this QGIS has Python {python} and GDAL {gdal}, so its algorithms are not loaded. Install a QGIS that has them: on macOS 3.44 or later, and on Linux that of a newer release of the system, or of conda-forge.</source>
      <translation>Urban Fabric necesita Python {oldest_python} y GDAL {oldest_gdal} o posteriores, pero este QGIS tiene Python {python} y GDAL {gdal}, así que sus algoritmos no se cargan. Instale un QGIS que los tenga: en macOS, el 3.44 o posterior; en Linux, el de una versión más reciente del sistema, o el de conda-forge.</translation>
    </message>
    <message>
      <source>UrbanFabric</source>
      <translation>UrbanFabric</translation>
    </message>
    <message>
      <source>Use “{variables}” with {classifier}: {count} variables and an accuracy of {accuracy:.1%}.</source>
      <translation>Use “{variables}” con {classifier}: {count} variables y una exactitud del {accuracy:.1%}.</translation>
    </message>
    <message>
      <source>User's accuracy</source>
      <translation>Exactitud del usuario</translation>
    </message>
    <message>
      <source>VGG-16 weights for FCN-8s</source>
      <translation>Pesos de VGG-16 para FCN-8s</translation>
    </message>
    <message>
      <source>Validating</source>
      <translation>Validando</translation>
    </message>
    <message>
      <source>Validation</source>
      <translation>Validación</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Value of black (empty: automatic)</source>
      <translation>Valor del negro (vacío: automático)</translation>
    </message>
    <message>
      <source>Value of buildings (empty: 1 in a mask)</source>
      <translation>Valor de los edificios (vacío: 1 en una máscara)</translation>
    </message>
    <message>
      <source>Value of white (empty: automatic)</source>
      <translation>Valor del blanco (vacío: automático)</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>Variables</translation>
    </message>
    <message>
      <source>Vegetation mask</source>
      <translation>Máscara de vegetación</translation>
    </message>
    <message>
      <source>Weighs the probabilities that each source gives its few best classes. It needs no reference, and a sure source outweighs a doubtful one.
Example: choose several results of 'Predict building use', and type the name of the field with the building's number. Or choose probability rasters.</source>
      <translation>Pondera las probabilidades que cada fuente da a sus mejores clases. No necesita referencia, y una fuente segura pesa más que una dudosa.
Ejemplo: elija varios resultados de 'Predecir el uso de edificios' y escriba el nombre del campo con el número del edificio. O elija rásteres de probabilidad.</translation>
    </message>
    <message>
      <source>Weight of position</source>
      <translation>Peso de la posición</translation>
    </message>
    <message>
      <source>Weighted accuracy</source>
      <translation>Exactitud ponderada</translation>
    </message>
    <message>
      <source>What each source adds</source>
      <translation>Qué aporta cada fuente</translation>
    </message>
    <message>
      <source>What is found, and how many false alarms there are, as the probability needed for a class is lowered. The closer a curve comes to the top left corner, the better; the dotted line is guessing.</source>
      <translation>Qué se detecta, y cuántas falsas alarmas hay, al bajar la probabilidad exigida para una clase. Cuanto más se acerca una curva a la esquina superior izquierda, mejor; la línea de puntos equivale al azar.</translation>
    </message>
    <message>
      <source>What it says</source>
      <translation>Qué indica</translation>
    </message>
    <message>
      <source>What was compared is a sample. The counts are scaled to all labelled cells.</source>
      <translation>Lo comparado es una muestra. Los recuentos se extrapolan a todas las celdas etiquetadas.</translation>
    </message>
    <message>
      <source>Where map and reference agree on the class, as a share of where either has it</source>
      <translation>Donde el mapa y la referencia coinciden en la clase, como proporción de donde alguno de los dos la tiene</translation>
    </message>
    <message>
      <source>Where sources differ, the one that is best at the class that it names wins. The F1 scores come from a table, else from the reference, else from our own predictions, which carry them.
Example: choose the results of 'Predict building use' from photos, an orthophoto and LiDAR, and type the name of the field with the building's number.</source>
      <translation>Donde las fuentes difieren, gana la que es mejor en la clase que indica. Los valores F1 se toman de una tabla; si no, de la referencia; y si no, de las predicciones de este complemento, que los incluyen.
Ejemplo: elija los resultados de 'Predecir el uso de edificios' a partir de fotos, una ortofoto y LiDAR, y escriba el nombre del campo con el número del edificio.</translation>
    </message>
    <message>
      <source>Where the errors are</source>
      <translation>Dónde están los errores</translation>
    </message>
    <message>
      <source>Where the tiles '{name}' and '{other}' meet, the heights of one are {ratio:.4g} times those of the other. Convert one of them, or state the unit in the band of every tile.</source>
      <translation>Donde se tocan las teselas '{name}' y '{other}', las alturas de una son {ratio:.4g} veces las de la otra. Convierta una, o declare la unidad en la banda de cada tesela.</translation>
    </message>
    <message>
      <source>Where to draw the next samples</source>
      <translation>Dónde dibujar las próximas muestras</translation>
    </message>
    <message>
      <source>Which class of the model '{name}' is buildings? Set `building_class` to one of: {classes}.</source>
      <translation>¿Qué clase del modelo '{name}' corresponde a los edificios? Indique en `building_class` una de estas: {classes}.</translation>
    </message>
    <message>
      <source>Whole areas or groups were held out, and each image is scored where it has data. The margins are standard deviations over the folds: smaller differences may be chance. Nothing is smoothed, so a map does better.</source>
      <translation>Se reservaron áreas o grupos enteros, y cada imagen se evalúa donde tiene datos. Los márgenes son desviaciones estándar entre las particiones: las diferencias menores pueden deberse al azar. No se suaviza nada, así que un mapa da mejor resultado.</translation>
    </message>
    <message>
      <source>Whole polygons or blocks were held out, and tuning and selection never saw them. “As good” means within one standard error. The best of many scores is a little flattered, and accuracy on samples is not the accuracy of a map.</source>
      <translation>Se reservaron polígonos o bloques enteros, que nunca se usaron en la optimización ni en la selección. “Igualar” o “igual de bueno” significa diferir como máximo en un error estándar. El mejor de muchos resultados es algo optimista, y la exactitud en las muestras no es la de un mapa.</translation>
    </message>
    <message>
      <source>Within the doubt: it keeps its billed area</source>
      <translation>Dentro de la incertidumbre: conserva su área facturada</translation>
    </message>
    <message>
      <source>Without `correction_field`, every correction counts as impervious.</source>
      <translation>Sin `correction_field`, todas las correcciones cuentan como impermeables.</translation>
    </message>
    <message>
      <source>Without `dsm`, a building that the detection has missed cannot be told from one that is gone. Both are 'not assessable', with the reason 'no heights'.</source>
      <translation>Sin `dsm`, no se puede distinguir un edificio que la detección ha pasado por alto de uno que ya no existe. Ambos son 'not assessable', con el motivo 'no heights'.</translation>
    </message>
    <message>
      <source>Without `image`, the statements show no orthophoto.</source>
      <translation>Sin `image`, las liquidaciones no muestran ninguna ortofoto.</translation>
    </message>
    <message>
      <source>Without a heading, look this far</source>
      <translation>Sin rumbo, buscar hasta esta distancia</translation>
    </message>
    <message>
      <source>Workflows</source>
      <translation>Flujos de trabajo</translation>
    </message>
    <message>
      <source>Works on cells of</source>
      <translation>Trabaja con celdas de</translation>
    </message>
    <message>
      <source>Writes 13 named bands of statistics over 3 x 3 cells: of the first and last returns' heights above the ground, the intensity, the slope and the nDSM. A cloud without last returns or intensity gets fewer bands, and the log says which are left out.
Example: choose the tiles of a survey and a cell size of 1 m.</source>
      <translation>Escribe 13 bandas con nombre, con estadísticas sobre 3 x 3 celdas: de las alturas sobre el terreno de los primeros y los últimos retornos, de la intensidad, de la pendiente y del MDSn. Una nube sin últimos retornos o sin intensidad da menos bandas, y el registro de ejecución indica cuáles se omiten.
Ejemplo: elija las teselas de un levantamiento y un tamaño de celda de 1 m.</translation>
    </message>
    <message>
      <source>Writes a page on what a model file needs, which classes it maps and how it scored.
Example: choose a model from a colleague to see which image bands it expects.</source>
      <translation>Escribe una página sobre qué necesita un archivo de modelo, qué clases cartografía y qué métricas obtuvo.
Ejemplo: elija el modelo de un colega para ver qué bandas de imagen espera.</translation>
    </message>
    <message>
      <source>Writes an invented town to try the algorithms on: heights, an image, and the true buildings and land cover.
Example: run this, then 'Extract buildings' on its dsm.tif. The bundled network was trained on towns like it, so scores on it say nothing about real accuracy.</source>
      <translation>Crea una ciudad ficticia para probar los algoritmos: alturas, una imagen, y los edificios y la cobertura del suelo de referencia.
Ejemplo: ejecute este algoritmo y luego 'Extraer edificios' con su dsm.tif. La red incluida se entrenó con ciudades como esta, así que las métricas obtenidas en ella no dicen nada de la exactitud real.</translation>
    </message>
    <message>
      <source>Writes each file again with its ground points in class 2 and its low outliers in class 7. Existing ground classes are not used. Neighbouring tiles are filtered as one.
Example: choose a folder of LAZ tiles and an empty folder for the output. The morphological method is the more accurate; the cloth is the cloth simulation filter.</source>
      <translation>Vuelve a escribir cada archivo con los puntos de terreno en la clase 2 y los puntos bajos atípicos en la clase 7. No se usan las clases de terreno existentes. Las teselas vecinas se filtran como una sola.
Ejemplo: elija una carpeta de teselas LAZ y una carpeta vacía para la salida. El método morfológico es el más exacto; el de tela (cloth) es el filtro de simulación de tela.</translation>
    </message>
    <message>
      <source>Writes maps on cells of</source>
      <translation>Escribe mapas con celdas de</translation>
    </message>
    <message>
      <source>Writing</source>
      <translation>Escribiendo</translation>
    </message>
    <message>
      <source>Your share, as others hold this ground too</source>
      <translation>Su parte, ya que el suelo es también de otros</translation>
    </message>
    <message>
      <source>Zone</source>
      <translation>Zona</translation>
    </message>
    <message>
      <source>Zone field (empty: the folders of a KML file)</source>
      <translation>Campo de zona (vacío: las carpetas de un archivo KML)</translation>
    </message>
    <message>
      <source>`bands` has {found} lists for {expected} images. Give one for all, or one for each with semicolons between them.</source>
      <translation>`bands` tiene {found} listas para {expected} imágenes. Indique una para todas, o una por imagen, separadas por punto y coma.</translation>
    </message>
    <message>
      <source>`cityjson` needs heights, and a model that uses them.</source>
      <translation>`cityjson` necesita alturas y un modelo que las use.</translation>
    </message>
    <message>
      <source>`count` must be at least {least}: 2 for each class.</source>
      <translation>`count` debe ser al menos {least}: 2 por clase.</translation>
    </message>
    <message>
      <source>`crs` has heights in units of {given:.7g} m, but '{name}' says {own:.7g} m. Set `height_unit` to the right one.</source>
      <translation>`crs` tiene las alturas en unidades de {given:.7g} m, pero '{name}' declara {own:.7g} m. Indique la correcta en `height_unit`.</translation>
    </message>
    <message>
      <source>`crs` is {given}, but '{name}' says that it is in {own}. `crs` is only for inputs that have none: leave it empty. If the file is wrong, load it as a layer and set that layer's CRS, or correct the file.</source>
      <translation>`crs` es {given}, pero '{name}' declara estar en {own}. `crs` solo sirve para entradas sin SRC: déjelo vacío. Si el archivo está mal, cárguelo como capa y asigne el SRC a esa capa, o corrija el archivo.</translation>
    </message>
    <message>
      <source>`date` must be year-month-day, such as 2026-03-31, but is '{given}'.</source>
      <translation>`date` debe tener la forma año-mes-día, como 2026-03-31, pero es '{given}'.</translation>
    </message>
    <message>
      <source>`earlier_dsm` is compared with `dsm`. Give both.</source>
      <translation>`earlier_dsm` se compara con `dsm`. Indique ambos.</translation>
    </message>
    <message>
      <source>`field`, `extra` and `suggestions` need `labels`. Give those, or leave them out.</source>
      <translation>`field`, `extra` y `suggestions` necesitan `labels`. Indíquelas, o deje aquellos vacíos.</translation>
    </message>
    <message>
      <source>`group` needs a field with 2 to 100 values among the labels that have data.</source>
      <translation>`group` necesita un campo con entre 2 y 100 valores en las etiquetas que tienen datos.</translation>
    </message>
    <message>
      <source>`indices` need to know the bands of '{name}'. Name them in order in `bands`.</source>
      <translation>`indices` necesita conocer las bandas de '{name}'. Nómbrelas en orden en `bands`.</translation>
    </message>
    <message>
      <source>`layers` need `key`, their common field, and as any reference a layer with it.</source>
      <translation>`layers` necesita `key`, el campo común de las capas. Si hay referencia, debe ser una capa con ese campo.</translation>
    </message>
    <message>
      <source>`mapping` relates '{coarse}' to '{fine}', but the classes are: {classes}.</source>
      <translation>`mapping` relaciona '{coarse}' con '{fine}', pero las clases son: {classes}.</translation>
    </message>
    <message>
      <source>`offset` can be at most twice `radius`, or no pair fits in the square.</source>
      <translation>`offset` puede ser como máximo el doble de `radius`; si no, ningún par cabe en el cuadrado.</translation>
    </message>
    <message>
      <source>`rate` is the fee for one unit, so it needs `unit_area` or `tiers`.</source>
      <translation>`rate` es la tarifa por unidad, así que necesita `unit_area` o `tiers`.</translation>
    </message>
    <message>
      <source>`runoff` gives the class '{name}' two factors. Keep one of them.</source>
      <translation>`runoff` da dos factores a la clase '{name}'. Deje uno.</translation>
    </message>
    <message>
      <source>`runoff` has no factor for the class '{found}' of '{name}'. Give each class one.</source>
      <translation>`runoff` no tiene coeficiente para la clase '{found}' de '{name}'. Indique uno para cada clase.</translation>
    </message>
    <message>
      <source>`tag_map` holds '{part}'. Give OSM, a table with the fields tag and class, or entries such as garage=other.</source>
      <translation>`tag_map` contiene '{part}'. Indique OSM, una tabla con los campos tag y class, o entradas como garage=other.</translation>
    </message>
    <message>
      <source>`tag_map` lacks these tags, so they are unlabelled: {tags}.</source>
      <translation>En `tag_map` faltan estas etiquetas, así que quedan sin clase: {tags}.</translation>
    </message>
    <message>
      <source>`tiers` names the area {area:g} twice.</source>
      <translation>`tiers` nombra dos veces el área {area:g}.</translation>
    </message>
    <message>
      <source>`variables` can take PCA or RFE, but not both.</source>
      <translation>`variables` admite PCA o RFE, pero no ambos.</translation>
    </message>
    <message>
      <source>`weights` is a VGG-16 file. It needs the architecture FCN-8s, and no `base_model`.</source>
      <translation>`weights` es un archivo de VGG-16. Necesita la arquitectura FCN-8s y no admite `base_model`.</translation>
    </message>
    <message>
      <source>`wrf` is for climate zones, and '{name}' maps others.</source>
      <translation>`wrf` es para zonas climáticas, y '{name}' cartografía otras clases.</translation>
    </message>
    <message>
      <source>always the commonest class</source>
      <translation>siempre la clase más frecuente</translation>
    </message>
    <message>
      <source>an image</source>
      <translation>una imagen</translation>
    </message>
    <message>
      <source>extra layers</source>
      <translation>capas adicionales</translation>
    </message>
    <message>
      <source>false negative</source>
      <translation>falso negativo</translation>
    </message>
    <message>
      <source>false positive</source>
      <translation>falso positivo</translation>
    </message>
    <message>
      <source>footprints</source>
      <translation>huellas de edificios</translation>
    </message>
    <message>
      <source>heights (a DSM, with or without a DTM, or an nDSM)</source>
      <translation>alturas (un MDS, con o sin MDT, o un MDSn)</translation>
    </message>
    <message>
      <source>photos</source>
      <translation>fotos</translation>
    </message>
    <message>
      <source>pip could not install the packages, and nothing was changed. {cause}</source>
      <translation>pip no pudo instalar los paquetes, y no se cambió nada. {cause}</translation>
    </message>
    <message>
      <source>pip: {line}</source>
      <translation>pip: {line}</translation>
    </message>
    <message>
      <source>right</source>
      <translation>correcto</translation>
    </message>
    <message>
      <source>the input</source>
      <translation>la entrada</translation>
    </message>
    <message>
      <source>true negative</source>
      <translation>verdadero negativo</translation>
    </message>
    <message>
      <source>true positive</source>
      <translation>verdadero positivo</translation>
    </message>
    <message>
      <source>wrong</source>
      <translation>incorrecto</translation>
    </message>
    <message>
      <source>{cause} Training goes on without that network, and needs many more labels.</source>
      <translation>{cause} El entrenamiento continúa sin esa red y necesita muchas más etiquetas.</translation>
    </message>
    <message>
      <source>{count:,} buildings differ from the register and need a look.</source>
      <translation>{count:,} edificios difieren del registro y deben revisarse.</translation>
    </message>
    <message>
      <source>{count:,} stray points lie far from all others, and are taken for noise.</source>
      <translation>{count:,} puntos aislados están lejos de todos los demás, y se toman como ruido.</translation>
    </message>
    <message>
      <source>{count} accepted rows name no change, and are passed over. To apply one, set its status, such as new or demolished.</source>
      <translation>{count} filas aceptadas no indican ningún cambio y se pasan por alto. Para aplicar una, ponga su estado, como new o demolished.</translation>
    </message>
    <message>
      <source>{count} cells of the reference are nodata on the map, and are left out.</source>
      <translation>{count} celdas de la referencia no tienen datos en el mapa y se omiten.</translation>
    </message>
    <message>
      <source>{count} closed lines of '{name}' are taken as the outlines of polygons.</source>
      <translation>{count} líneas cerradas de '{name}' se toman como contornos de polígonos.</translation>
    </message>
    <message>
      <source>{count} demolished buildings are left out. Give `removed` to have them as a layer.</source>
      <translation>Se omiten {count} edificios demolidos. Indique `removed` para obtenerlos como capa.</translation>
    </message>
    <message>
      <source>{count} detections lie beyond the register, and are not assessed. If it is complete there too, give that as `area`, and they will be new.</source>
      <translation>{count} detecciones quedan fuera del registro y no se evalúan. Si también allí está completo, indique esa zona como `area` y figurarán como nuevas.</translation>
    </message>
    <message>
      <source>{count} features of '{name}' have no class or no usable geometry, and are skipped.</source>
      <translation>{count} objetos de '{name}' no tienen clase o geometría utilizable y se omiten.</translation>
    </message>
    <message>
      <source>{count} footprints lie where there are no heights, so their fields are empty.</source>
      <translation>{count} huellas están donde no hay alturas, así que sus campos quedan vacíos.</translation>
    </message>
    <message>
      <source>{count} images</source>
      <translation>{count} imágenes</translation>
    </message>
    <message>
      <source>{count} of {total} get a class.</source>
      <translation>{count} de {total} reciben una clase.</translation>
    </message>
    <message>
      <source>{count} photos show one of the footprints.</source>
      <translation>{count} fotos muestran una de las huellas.</translation>
    </message>
    <message>
      <source>{count} photos: {status}.</source>
      <translation>{count} fotos: {status}.</translation>
    </message>
    <message>
      <source>{count} placemarks in '{folder}' name no zone, and are left out.</source>
      <translation>{count} marcas de posición de '{folder}' no indican ninguna zona y se omiten.</translation>
    </message>
    <message>
      <source>{count} points share a cell with another or lie outside, and are left out.</source>
      <translation>{count} puntos comparten celda con otro o quedan fuera, y se omiten.</translation>
    </message>
    <message>
      <source>{count} rows lack a class, and are left out.</source>
      <translation>{count} filas no tienen clase y se omiten.</translation>
    </message>
    <message>
      <source>{count} rows of '{name}' are totals, and are left out.</source>
      <translation>{count} filas de '{name}' son totales, y se omiten.</translation>
    </message>
    <message>
      <source>{count} variables are used: {names}.</source>
      <translation>Se usan {count} variables: {names}.</translation>
    </message>
    <message>
      <source>{index} needs reflectance from 0 to 1, and '{name}' holds larger values. Make the image with 'Stack a satellite product', or give its bands a scale.</source>
      <translation>{index} necesita reflectancia de 0 a 1, y '{name}' contiene valores mayores. Cree la imagen con 'Apilar un producto satelital', o asigne una escala a sus bandas.</translation>
    </message>
    <message>
      <source>{index} needs the bands {wanted}, but those of '{name}' are {found}. Name them in order in `bands`, such as blue,green,red,nir.</source>
      <translation>{index} necesita las bandas {wanted}, pero las de '{name}' son {found}. Nómbrelas en orden en `bands`, como blue,green,red,nir.</translation>
    </message>
    <message>
      <source>{name} '{given}' cannot be opened. It may be missing, damaged or cut short.</source>
      <translation>No se puede abrir {name} '{given}'. Puede que el archivo no exista, o que esté dañado o incompleto.</translation>
    </message>
    <message>
      <source>{name} cannot be '{given}'. Choose one of: {options}.</source>
      <translation>{name} no puede ser '{given}'. Elija una de estas opciones: {options}.</translation>
    </message>
    <message>
      <source>{name} cannot be written: {cause}</source>
      <translation>No se puede escribir {name}: {cause}</translation>
    </message>
    <message>
      <source>{parameter} holds '{item}'. Write each entry as name=value, with semicolons between them.</source>
      <translation>{parameter} contiene '{item}'. Escriba cada entrada como nombre=valor, y sepárelas con punto y coma.</translation>
    </message>
    <message>
      <source>{parameter} names '{name}', which is no class. The classes are: {classes}.</source>
      <translation>{parameter} menciona '{name}', que no es una clase. Las clases son: {classes}.</translation>
    </message>
    <message>
      <source>{product}: the bands {bands}, on cells of {size:.4g} m.</source>
      <translation>{product}: las bandas {bands}, en celdas de {size:.4g} m.</translation>
    </message>
    <message>
      <source>{share:.1%} of the cells are clear and have data.</source>
      <translation>El {share:.1%} de las celdas están despejadas y tienen datos.</translation>
    </message>
    <message>
      <source>{share:.1%} of the cells have image values outside the trained range.</source>
      <translation>El {share:.1%} de las celdas tienen valores de imagen fuera del intervalo de entrenamiento.</translation>
    </message>
    <message>
      <source>{share:.1%} of what was compared is right.</source>
      <translation>El {share:.1%} de lo comparado es correcto.</translation>
    </message>
    <message>
      <source>{used} of {given} could be used, of the {labelled} that have a class.</source>
      <translation>Se pudieron usar {used} de {given}, de un total de {labelled} con clase.</translation>
    </message>
    <message>
      <source>{where} holds '{value}', but needs a number from {low:g} to {high:g}.</source>
      <translation>{where} contiene '{value}', pero necesita un número de {low:g} a {high:g}.</translation>
    </message>
    <message>
      <source>{where} holds '{value}', but needs a number without %.</source>
      <translation>{where} contiene '{value}', pero necesita un número sin %.</translation>
    </message>
    <message>
      <source>{where} holds '{value}', but needs a whole number from {low:.12g} to {high:.12g}.</source>
      <translation>{where} contiene '{value}', pero necesita un número entero de {low:.12g} a {high:.12g}.</translation>
    </message>
    <message>
      <source>{where} holds '{value}', whose mark could be for thousands or decimals. Write it as {large:.12g}, or as {small:.4f}.</source>
      <translation>{where} contiene '{value}', cuyo separador podría ser de miles o de decimales. Escríbalo como {large:.12g}, o como {small:.4f}.</translation>
    </message>
  </context>
</TS>