<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es">
  <!-- Translated by a language model, and not yet checked by a native speaker. -->
  <context>
    <name>UrbanFabric</name>
    <message>
      <source>'{matches}' does not fit '{name}'. Give the footprints and the KEY that the photos were matched with. In a row that you correct yourself, empty area_m2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' cannot be read as a point cloud. It may be damaged or cut short: copy it again. ({cause})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' cannot be read. It may be damaged or cut short: copy or export it again. ({cause})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' cannot be written. Give it one of the endings {endings}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' does not overlap '{main}'. Check the layers and their CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' gives only the class '{found}' here, and training needs two. Label more classes; for building polygons, give the AREA in which they are complete.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has bare codes, which are taken as the map's: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has cells of {found:.3g} m, too coarse for a model at {size:.3g} m. The limit is {limit:.3g} m. Check its CRS, or use finer data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has class codes beyond the limit of {limit}. Renumber them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has model format {found}, and this version reads up to {known}. Update Urban Fabric.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has more than {limit} bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has more than {limit} distinct values, which is the limit for classes. Choose the field or raster that holds the class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has no CRS, and its coordinates could be degrees or metres. Set CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has no CRS, and takes the given one or another input's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has no CRS, so photos cannot be placed. Set CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has no CRS. Its coordinates are taken as metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has no cell with data here in every input. Check the layers, their nodata values and the extent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has no cloud mask, so clouds are kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has no colours, so no image is made.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has no field '{field}'. Its fields are: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has no placemark in a folder that is named after a zone. Choose the FIELD that holds the zone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has no polygon on the image. Check the layer and its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has only one class, so it cannot show false alarms.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has points over {limit:,.0f} km from the others. Check its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has the classes {found}, but the map has {expected}. Give a reference, or a FIELD, with the map's values or names.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has {found} bands, but BANDS gives {given} different names. Name each band once, in order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has {found} bands, but needs one for each of the {expected} classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' has {found} bands, but one is expected. Check that it is the right layer, or save the band that you mean as a raster of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds '{value}', which is no Local Climate Zone. Write zones as 1 to 17, as 1 to 10 and A to G, or with 101 to 107.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds '{value}'. A correction is 1 or 'impervious', or else 0 or 'pervious'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds no data here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds no geometry.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds no polygon.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds only noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds points. Choose the FIELD with their class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds several layers, which would be lost. Choose a new file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds text in another encoding, such as {value!a}. Save it as UTF-8, or set the encoding in the layer's properties.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds {count} products. Choose one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds {found:g}, so it is no mask of 0 and 1. For a map of classes, give RUNOFF a factor for each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds {found:g}, so it is no mask of 0 and 1. Set the buildings' VALUE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' holds {value}, which is no class. Classes are whole numbers or text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' is a Deepness model, but only those for segmentation that state their resolution can be used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' is a model of building use. Use it in 'Predict building use'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' is a raw band of a satellite product, whose values have an offset. Give the result of 'Stack a satellite product' instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' is a web or virtual layer, whose values cannot be read. Export it to a GeoTIFF first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' is a {method} model. Only networks can be fine-tuned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' is an ONNX file, but no Urban Fabric model. Choose a file that one of the training algorithms wrote, or one for Deepness.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' is no Sentinel-2 L1C or L2A product, nor one of Landsat 4 to 9 in Collection 2. Choose the archive, its folder, or its MTD_MSIL*.xml or *_MTL file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' is not a georeferenced raster, so its cell size is unknown. Georeference it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' labels no building that has a prediction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' labels no cell that has data. Check that it overlaps the raster, and its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' lacks the bands {missing}. It has: {found}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' lies far from '{register}'. Check their CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' makes maps. Use it in 'Apply a model'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' must hold a probability from 0 to 1 wherever the map has a class. Choose the raster that was made with this map, or rescale it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' must hold classes in one band, or probabilities from 0 to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' must hold values from 0 to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{name}' was drawn from another map or extent, so no areas are estimated. If it is a simple random sample of this ground, set DESIGN to random.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{other}' and '{name}' differ in their bands, type or nodata, so they are no tiles of one raster. Keep only those in the folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{path}' cannot be written. Choose another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{path}' holds no raster tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{path}' is a folder. Give a file name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{path}' is also an input or another output. Choose a different file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{path}' is no LAS, LAZ or COPC file on this computer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{path}' is no folder with photos.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{path}' would be lost. Choose an empty folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>95 % interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A change can be real, an error in the register, or an error in the detection, such as a roof under a tree. Review them by the field “priority”, from 3 down to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A file per band, instead of an image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A folder of DSM tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A folder of DTM tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A folder of image tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A raster of classes, instead of a layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A sample DESIGN needs points as the reference.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A second product</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A small forest, as the least important quarter of the variables is dropped again and again. The band holds half of the runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy lost when it is shuffled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy of built zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy over the runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy that you expect, %</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add spectral indices</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Address of a Dask scheduler, to use a cluster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Advised classifier</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Advised variables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Agreement beyond chance; 0 is guessing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Agreement by size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Agreement of the votes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All are scored on the same samples. The rest of this page is about the first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All that follows is plain counts of the points. Where rare classes got extra points, they do not describe the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Also Dask, to use a cluster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Also PyTorch, to train networks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An estimated {share:.1%} of the map is right, give or take {margin:.1%}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Appending to a layer is not supported. Write to a new layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Apply a model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Architecture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area in which the labels are complete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area of one billing unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area that was surveyed, and that the register covers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area under the ROC curve</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Aspect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assess a map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assess a table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At cells of {size:.3g} m, SMOOTHING can be at most {smoothing:.4g} m and MIN_PATCH at most {patch:.4g} m².</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Average accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>BANDS has {found} lists for {expected} images. Give one for all, or one for each with semicolons between them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Balance the zones by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band width in cells, which sets the size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bands to take, such as B04,B08 or red,nir (empty: the usual)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bars are over all held-out cells, and each dot is one fold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Billed area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Brier score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Building changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Building mask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Building use</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Built against natural</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By building</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CORRECTIONS apply to masks, and '{name}' maps classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>COUNT must be at least {least}: 2 for each class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CRS '{given}' is not known.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CRS of inputs that have none</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled. Nothing was written.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cell size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cell size (empty: to suit the points)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cell size to resample to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cells compared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changed area, m²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the FIELD of '{name}' that holds the class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the FIELD of the footprints that holds their use.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the FIELD of the reference that holds the class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class '{name}' has no cell with data, and is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class '{name}': {count} cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class '{name}': {count} examples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class field (empty: the polygons are buildings)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classes of each source that count</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classifier</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classifiers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classify land cover by pixel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classify land cover by segment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Climate zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cloth: distance between particles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cloth: follow steep slopes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cloth: rigidness, 1 for steep to 3 for flat land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coarse classes and what they hold, such as residential=house,apartment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare sources for climate zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare three classifiers in the report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare variables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compares a class map with a reference, cell by cell, and gives the confusion matrix, the usual scores with intervals, and a map of the errors. With the map's probability raster it adds the ROC curve.
Example: choose a building mask, and as the reference the footprints of a register. Only the ground among the footprints is assessed, unless you give an area.
With points from 'Draw sample points' it also estimates each class's true area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compares detected buildings with a register, and lists what is new, demolished, extended or reduced. What was not surveyed is 'not assessable'. With an earlier DSM, it also finds buildings that were raised or lowered.
Example: choose the output of 'Extract buildings', your register, and the DSM that they were extracted from. Then review the rows by their priority, from 3 down to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compares the predicted and the true class in each row of a layer or table, and gives the confusion matrix and the usual scores with intervals.
Example: choose the result of 'Predict building use', with 'class' as predicted and your register's field as the reference.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Comparison of variables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Completeness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Completeness is the share of the register's buildings that were detected. Correctness is the share of the detections that lie mostly on the register. Joined roofs are one detection, and what cannot be assessed is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Computes indices of vegetation, water, soil and built-up land, each as a named band. VARI, GLI, NGRDI and RGBVI need only red, green and blue. EVI and NBAI need reflectance from 0 to 1.
Example: choose the result of 'Stack a satellite product', and tick NDVI and NDBI.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Computes the vegetation index (near infrared - red) / (near infrared + red), and if you like a mask of the cells that reach a threshold.
Example: choose a four-band orthophoto. If its bands have no names, type them in order, such as red,green,blue,nir.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Corrections to the mask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correctness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cost of a training error (C)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Count</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts a similar zone as nearly right; always answering LCZ 6 scores about 0.7</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cuts an image into segments, learns your classes from their colour, texture, shape and heights, and maps them. The map has clean edges and no speckle. Red, green and blue are enough.
Example: choose an orthophoto, the DSM if you have one, and polygons of each class. 'Compare variables' tells which variables your data needs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cuts an image into small patches of like colour. They grow from the calmest cells, or from a lattice with SLIC. The raster numbers them, and the polygons carry their means.
Example: choose an orthophoto. A larger band width gives larger segments.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Depth that bands are cut to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Describe a model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Design</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Detected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Detected buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Device: use a GPU where there is one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance within a pair, in cells</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Downloads the Python packages that the other algorithms need, about 150 MB, into your QGIS profile. QGIS's own packages stay as they are, and if anything fails, nothing is changed.
Example: run it once as it is. Tick PyTorch only to train networks; using them does not need it, and it can take several GB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw footprints</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw sample points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draws random points on a class map, as many as an audit of a given precision needs.
Example: choose the impervious mask. Look at each point on the orthophoto and type its true class into the field 'reference'. 'Assess a map' then estimates the accuracy and the true area of each class, with intervals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>EARLIER_DSM is compared with DSM. Give both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each band of '{name}' needs the name of its class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each dot is one set with one classifier. The large dots and the table are the advised pair.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each point counts for the area that it was drawn from. The margins are 95 % intervals. They take the reference as true.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each source is scored where it gives a class, and one with coarse classes by those, which is easier. Labels that a source was trained on flatter it. Accuracy on samples is not the accuracy of the whole map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier network to fine-tune</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier surface model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Elimination</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimated accuracy of the whole map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimated area, ha</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimates for the whole map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every pulse has one return, so the 3 bands of last returns are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everything is installed already.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extra layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extra layers: rasters or polygons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extract buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>F1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False alarms (1 - specificity)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fee for one unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fewest points in a class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fewest units, if there is anything to bill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field of the city, to leave each out in turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field that identifies a building</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field that identifies a footprint (empty: its id)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field that says 1 or 0 (empty: all are 1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>File with the network's ImageNet weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find building changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find ground points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find the ground anew, even where points are classified</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds the buildings in a surface model or in point clouds, with no training data. Choose a DSM with cells of 0.1 to 2 m, or LAS/LAZ tiles, from LiDAR or photogrammetry, and run.
Each footprint has straight walls, its area, its heights, its volume and the model's confidence. Joined roofs make one polygon.
If the result is poor in your town, train a model on some of its buildings with 'Train a network (FCN)' and choose it as the model here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds the footprint that each geotagged photo shows: the first along its heading, or the nearest if it has none. Every photo gets a row, and 'status' tells how it went.
Example: choose the folder from a phone or a survey car, and your footprints. Check the lines of sight on the map, and give the result to 'Learn building use'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder for temporary files that its workers see</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder of photos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder of point clouds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Footprints</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For these labels and images, the classifier is: {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Found (sensitivity)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Found {count} buildings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Furthest from the ground (empty: automatic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Furthest from the mask (empty: 2.5 cells, at least 1 m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fuse by F1 rank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fuse by fuzzy rank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fuse by majority vote</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fused layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fused map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fusion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fusion needs two sources or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fusion report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>GROUP needs a field with 2 to 100 values among the labels that have data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give DSM or AREA, so that what was not surveyed is not called demolished.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give FOOTPRINTS, or a folder of PHOTOS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give an image, or either DSM or NDSM, as the model needs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give both MINIMUM and a larger MAXIMUM, or neither.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give either DSM or NDSM, or else point clouds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give either {first} or {second}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives each footprint a class, a confidence and the probability of every class. Several photos of a building are combined. Where the source shows nothing, the fields are NULL.
Example: choose a model from 'Learn building use', all your footprints, and the kind of source that the model was trained on. Fuse the results of several sources afterwards.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grey levels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grids a point cloud, extracts its buildings and compares them with your register.
Example: choose the folder of LAZ tiles and the register's footprints.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grids point clouds into a DSM without pits, a DTM, and what follows from them. The DTM comes from the points of class 2; files that have none are filtered first. Water and ground that was not surveyed stay nodata.
Example: choose all tiles of a survey, and tick the DTM and the nDSM too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Height above ground (nDSM)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Height above ground (nDSM), instead of DSM and DTM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Heights of '{name}' are read in units of {metres:.7g} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hidden neurons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How common the classes are</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much of everything else was kept out of the class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much of the class was found: the producer's accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much of what was mapped as something else is right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much of what was mapped as the class is right: the user's accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How the points were drawn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How well the probabilities rank the class above the rest; 0.5 is guessing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INDICES need to know the bands of '{name}'. Name them in order in BANDS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Image bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Image from the points' colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Imagery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Impervious area per parcel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Impervious classes, such as road,building</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Impervious mask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Importance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In '{name}', the field '{key}' is empty or repeats in row {row}. Choose a KEY that tells the buildings apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In '{name}', the field '{key}' is empty or repeats. Choose another KEY.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In MAPPING, a fine class has one coarse class and holds no other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In a forest on all variables. Those that say the same share their importance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the register</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Indices</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Indices (none: all that the bands allow)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inputs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Install dependencies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Installed: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Intersection over union</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Intervals come from resampling whole features or blocks, because neighbouring cells err together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It tells {count} classes apart, and needs:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kappa</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>LAYERS need KEY, their common field, and as any reference a layer with it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Land cover</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Last layers to train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layers or tables of predictions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learn building use</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns building use from photos, an orthophoto and LiDAR, and fuses the three. It needs PyTorch, and downloads ImageNet weights.
Example: choose footprints of which some have a use, and the three sources.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns buildings from the edges around each cell (HOG), its height above the ground and its roughness, with a support vector machine. It needs no PyTorch.
Example: choose a DSM, and as labels the footprints of a part of the town. The ground among them is learnt as 'other'. With a class field, any classes are learnt.
The scores come from blocks that were held out of training. Use the model with 'Extract buildings' or 'Apply a model'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns buildings from the edges around each cell (HOG), its height above the ground and its roughness, with an extreme learning machine. It needs no PyTorch.
Example: choose a DSM, and as labels the footprints of a part of the town. The ground among them is learnt as 'other'. With a class field, any classes are learnt.
The scores come from blocks that were held out of training. Use the model with 'Extract buildings' or 'Apply a model'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns land cover from an image, and sums the classes that you name into a mask: 1 is impervious and 0 is not. The map and the scores are those of the mask.
Example: choose an orthophoto and labels of road, building, tree, grass and water, and type road,building as the impervious classes.
Corrections are polygons that overrule the map, such as known roofs and roads under trees, or appeals. Then go on with 'Impervious area per parcel'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns the 17 Local Climate Zones from your training areas and maps them at 100 m, on your own computer. Each image trains classifiers of its own, and all of them vote, so a cloud in one leaves the others to decide.
Example: choose a few results of 'Stack a satellite product' from different dates, and any layer of your WUDAPT KML file; all of its folders are read. Add OpenStreetMap buildings or heights as extra layers if you have them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns the use of buildings from those whose use you know, and from one source: matched photos, an orthophoto, or heights or LiDAR features. Footprints alone will do too.
Example: choose your footprints, the field with their use, and a DSM. Then run 'Predict building use' with the model. For OpenStreetMap's tags, type OSM as the tag map.
Photos and orthophotos train a network. That needs PyTorch, and downloads ImageNet weights (14 MB for MobileNetV2). Photos may also lie in a folder for each class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns your classes from an image and maps them. It looks at each cell's bands and at its surroundings, and at heights and extra layers if you give them.
Example: choose an orthophoto, and as labels some twenty small polygons of each class, spread over the image, with the field that names the class.
The scores come from polygons that were held out of training. Use the model on other images of the same survey with 'Apply a model'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Least NDVI of vegetation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Length of the line of sight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Let ten classifiers of each image vote</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Looks around each cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MAPPING relates '{coarse}' to '{fine}', but the classes are: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Made with Urban Fabric.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Make LiDAR features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Make a sample town</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Make surfaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map Local Climate Zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map for WRF</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map impervious surfaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map of disagreement</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map of the source that won</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapped area, ha</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapped as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps classes with a model file from any of the training algorithms.
Example: choose the model that you trained on one district, and the image or DSM of the whole town. Give what the model was trained with; 'Describe a model' tells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps impervious ground from your samples, and bills each parcel for its part.
Example: choose an orthophoto, polygons of each land cover, and the parcels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Margin of the overall accuracy, ± %</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mask clouds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Match photos to footprints</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Matched photos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Matches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Matthews correlation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean squared error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures (none: all ten)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures how smooth or busy an image is around each cell: eight of Haralick's measures and two of run lengths, over four directions, each as a named band.
Example: choose an orthophoto. Roofs and roads have a high energy, and trees a high entropy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures of one class are the mean over all classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures of one class are those of “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures the impervious area of each parcel, to exact fractions of cells, and turns it into units and a fee. Ground that several parcels share is billed once. What the mask does not show is never billed, and flags the parcel for review.
Example: choose the mask from 'Map impervious surfaces' and your parcels, with a unit of 250 m² and a rate of 60 for each unit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Memory ran out. Try fewer THREADS or a smaller TILE_SIZE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model (empty: the bundled network)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most buildings seem demolished. If '{name}' covers only a part of the DSM, give that part as AREA.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most passes over the pictures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most training steps (empty: automatic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>NDVI</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Names of the bands in order, such as blue,green,red,nir</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Names of the bands in order, with ; between images</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Negative predictive value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Neighbours of a cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No AREA is given, so only the ground among the polygons of '{name}' counts as free of buildings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No DTM is given, so the ground is estimated from the DSM.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No Dask scheduler answers at '{address}'. ({cause})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No areas are estimated, because fewer than 2 points lie in these classes: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No areas are estimated, because many points of '{name}' were passed over. Label all, or the first ones in order of id.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No building of '{name}' lies in what was surveyed. Check DSM, AREA and their CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No correction of '{name}' lies on this image.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No parcel of '{name}' lies on the data of '{mask}'. Check the layers and their CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No smaller set is as good.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Normals (Nx, Ny)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of examples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of ground points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of matched photos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of packages installed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of predictions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of segments</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>OFFSET can be at most twice RADIUS, or no pair fits in the square.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ONNX models (*.onnx)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One band to use (empty: the mean of the visible ones)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One raster has the bare code {value}, which the others call {names}. Give it class names in an attribute table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the ground among the reference's polygons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only this extent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or a classifier, with no network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or a folder of them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or rasters of classes or probabilities</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or this number of points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or, without footprints, a folder of photos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Orthophoto to parcel fees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outlines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overall accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Parcels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Parcels to review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Parcels with fees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Part of the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Photos need a BACKBONE, which takes photos or an IMAGE, but no heights.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Photos of footprints need MATCHES, from 'Match photos to footprints'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Point cloud to register changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Point clouds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Point clouds (LAS, LAZ or COPC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points lie about {spacing:.2g} m apart. Cells are {size:g} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Precision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predict building use</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicted class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability, to flag uncertain parcels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Producer's accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Product: its archive or metadata file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python that trains networks (empty: that of QGIS)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RATE is the fee for one unit, so it needs UNIT_AREA or TIERS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROC curve</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RUNOFF has no factor for the class '{found}' of '{name}'. Give each class one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Radius in cells</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rasters are written as GeoTIFF. Give '{name}' the ending .tif.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reach of the neighbours' say (empty: 2 cells)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading or writing a file failed. Check the free space and permissions. ({cause})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading {points:,} points in {files} files, with heights in units of {metres:.7g} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reflectance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Register</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Repeats</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review above this % uncertain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review above this % unobserved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Roof overhang and shift to ignore</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Root mean square of omitted samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round the units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round them to steps of</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows compared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runoff factors by class, such as roof=1; grass=0</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sample points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Satellite images</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Satellite products to climate zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores by class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores each image alone, with its spectral indices, and with each extra layer, overall and for each zone.
Example: choose the inputs that you would give 'Map Local Climate Zones', to see whether night lights or OpenStreetMap are worth having.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seed of the random numbers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Segment polygons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Segmentation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Segments</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sensitivity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sensitivity and precision in one number; 1 is perfect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set IMPERVIOUS to some of the classes, with commas between them. They are: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sets of variables (empty: the usual)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Several images, for climate zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of stacked parcels (empty: equal)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the decrease in Gini impurity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sharpness of the kernel (relative gamma)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Side by side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Side of a picture in pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size, m²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slope</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smallest addition or loss, in m²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smallest building or courtyard, in m²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smallest patch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smallest patch, in m²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smooth the probabilities over</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smooth the probabilities over (empty: a cell)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smoothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Some parcels lie above the last of the TIERS. Give UNIT_AREA for them, or a tier that reaches {area:.0f}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Specificity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spectral indices</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stack a satellite product</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stacks one or two downloads from Sentinel-2 or Landsat, and maps Local Climate Zones.
Example: choose two archives, an extent around the city, and your training areas.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start from pretrained weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step {step}: loss {loss:.4f} on the held-out blocks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sum of the fees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Surface model (DSM)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Surface model that they were detected in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TAG_MAP holds '{part}'. Give OSM, a table with the fields tag and class, or entries such as garage=other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TAG_MAP lacks these tags, so they are unlabelled: {tags}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table with source, class and f1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tag map: OSM, a table, or entries such as OSM; hotel=retail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Terrain model (DTM)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Terrain model (DTM), estimated if empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Textures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is the smallest set that is as good as the best, “{variables}” with {classifier}, which has {count} variables and {accuracy:.1%}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The KEY that they were matched with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bands of '{name}' are not known, so no indices are tried.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bands of '{name}' are taken as: {roles}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The best is “{source}” with {layers}, at an accuracy of {oa:.1%}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The class field of '{name}' is empty. Fill it in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The class that most sources name wins. A tie goes to the lowest code, or to the name that comes first in the alphabet.
Example: choose three class maps of the same ground, from different dates or classifiers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The classes are Local Climate Zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The cluster failed. ({cause})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The correlation of map and reference; 0 is guessing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The extent is empty. Give it as west,east,south,north.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The extent lies outside the input. Check it and its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field '{field}' of '{name}' was cut short, and could be several classes. Save the predictions as GeoPackage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file carries no scores. Those of the bundled network are in its model card.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The files of the bands {bands} are missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The grey levels span {low:.6g} to {high:.6g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The ground of {count} files is found by the filter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The inputs do not allow the variables '{variables}'. Indices need bands that BANDS names, such as red,green,blue; morphometry needs a DSM; RFE-6 and RFE-10 need both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The job would have {found:.1e} cells, and the limit is {limit:.0e}. Choose a larger cell size or a smaller raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The labels also set the ranks, so each fifth of them is scored with the ranks of the other four.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The labels of '{name}' lie too close together to hold some out for validation. Label each class in several places.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The labels with data are all impervious or all pervious.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last band of '{name}' is marked as transparency, and is not used. If it is near infrared, set BANDS to red,green,blue,nir.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layers have no value of '{key}' in common.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map finds {found:.1%} of class “{name}”, and {right:.1%} of what it marks so is right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map for WRF needs an image with a CRS. Set CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mean squared error of the probabilities; 0 is perfect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mean squared error, with 1 for a wrong class and 0 for a right one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mean, over the zones, of how much of each was found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The metadata of '{name}' cannot be read. Download the product again. ({cause})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model '{name}' cannot be read. It may be damaged or cut short: copy it again. ({cause})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model '{name}' expects as EXTRA: {expected}. Given are: {found}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model '{name}' expects {expected} images, but {found} are given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model '{name}' needs FOOTPRINTS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model '{name}' needs PHOTOS, or FOOTPRINTS with MATCHES.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model '{name}' needs an image with the bands {roles}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model '{name}' needs heights. Give DSM or NDSM.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model does not give a class to every cell of its input.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model expects the bands {roles}, but those of '{name}' are {found}. Name them in order in BANDS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model expects {expected} bands ({roles}), but '{name}' has {found}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model expects {expected} values up to about {high:.4g}, but '{name}' holds {found} values up to {found_high:.4g}. Rescale the image, or train on it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model runs on the device '{device}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model's class for buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The photo '{path}' cannot be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The points have no intensity, so its 2 bands are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The root mean square of how many samples each class missed; it grows with the sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The saved network agrees with PyTorch to {difference:.0e}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scheduler at '{address}' has no workers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of zones 1 to 10 that is right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share that is on the right side of zones 1 to 10 and A to G</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share that is right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The source covers none of the buildings. Check the layers and their CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sources have no class in common: {classes}. Give them the same names, or relate them in MAPPING.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The two fields of '{name}' have no class in common. Check that both hold names, or both codes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The worker {worker} does not see '{path}'. The inputs and SHARED_FOLDER must lie on storage that all machines have under the same path.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The worker {worker} lacks Urban Fabric, or has another version. Install this one there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Their field that identifies a building</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are no points. Choose LAS or LAZ files, or a folder of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are too few separate places for an interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no F1 score for the class '{found}' of '{name}'. Give reference labels, or SCORES with the fields source, class and f1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no folder '{path}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These figures come from labels that were kept out of training, in the area that the model was trained for. Elsewhere it can do worse.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These figures come from pictures that were kept out of training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These figures come from whole blocks of the labels that were kept out of training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These figures come from whole groups, such as cities, that were kept out of training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These figures come from whole polygons of the labels that were kept out of training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They hold for the places that have a reference. Accuracy on such samples is not the accuracy of the whole map: where the town or the survey differs, it can be lower.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This algorithm needs the Python package '{name}'. In the Processing Toolbox, run Urban Fabric &gt; Set-up &gt; Install dependencies, and then try again. ({cause})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Threads (0: all)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Threads (empty or 0: all)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Three sources to building use</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiers as largest area=units, such as 100=0.5; 300=1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tile size in cells (empty or 0: automatic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tolerance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too few training areas have data in '{name}', so it is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too few training areas have data in '{name}'. Leave that image out, or label each zone in several places.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Total</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Train HOG-ELM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Train HOG-SVM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Train a network (FCN)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Train on one source at a time, with either a BACKBONE or a CLASSIFIER.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trained range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training cannot start: {cause}
It runs in '{python}', which needs PyTorch. Run 'Install dependencies' with PyTorch ticked, or choose another Python in the Processing options.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training failed: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training on the device '{device}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trains a fully convolutional network on heights, and on an image if you give one. This is the most accurate method. Training needs PyTorch; using the model does not.
The compact network starts from the bundled one and trains in a few minutes. FCN-8s is far slower, and downloads VGG-16's ImageNet weights (530 MB) unless you choose a file with them.
Example: choose a DSM, and as labels the footprints of a part of the town. The ground among them is learnt as 'other'. With a class field, any classes are learnt.
The scores come from blocks that were held out of training. Use the model with 'Extract buildings' or 'Apply a model'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tries sets of variables with several classifiers on your labelled segments, and advises the smallest set that is as good as the best. It takes a few minutes.
Example: choose the inputs that you would give 'Classify land cover by segment'. To try sets of your own, type them like this: bands; bands + RGB indices; PCA.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>True class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tune the classifier</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns a Sentinel-2 (L1C or L2A) or Landsat Collection 2 download into one raster of reflectance with named bands. Clouds and their shadows become nodata.
Example: choose the ZIP or TAR file as you downloaded it, or the MTD_MSIL2A.xml or MTL file in its folder, and draw an extent around your city.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns a building mask into polygons with straight walls and right angles. Diagonals, curves and courtyards are kept. Where no such outline fits, the field 'regular' is false and the outline follows the cells.
Example: choose the class map of a trained model, and the DSM to get each building's ground, eaves and ridge height, its volume and its storeys.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two of the files have the same name. Rename one, or filter them apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unit of areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unit of the heights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>UrbanFabric</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use “{variables}” with {classifier}: {count} variables and an accuracy of {accuracy:.1%}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>User's accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>VARIABLES can take PCA or RFE, but not both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>VGG-16 weights for FCN-8s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value of black (empty: automatic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value of buildings (empty: 1 in a mask)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value of white (empty: automatic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vegetation mask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>WEIGHTS is a VGG-16 file. It needs the architecture FCN-8s, and no BASE_MODEL.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>WRF is for climate zones, and '{name}' maps others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weighs the probabilities that each source gives its few best classes. It needs no reference, and a sure source outweighs a doubtful one.
Example: choose several results of 'Predict building use', and type the name of the field with the building's number. Or choose probability rasters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weight of position</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weighted accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What each source adds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What is found, and how many false alarms there are, as the probability needed for a class is lowered. The closer a curve comes to the top left corner, the better; the dotted line is guessing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What it says</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What was compared is a sample. The counts are scaled to all labelled cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where map and reference agree on the class, as a share of where either has it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where sources differ, the one that is best at the class that it names wins. The F1 scores come from a table, else from the reference, else from our own predictions, which carry them.
Example: choose the results of 'Predict building use' from photos, an orthophoto and LiDAR, and type the name of the field with the building's number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where the errors are</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Which class of the model '{name}' is buildings? Set BUILDING_CLASS to one of: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole areas or groups were held out, and each image is scored where it has data. The margins are standard deviations over the folds: smaller differences may be chance. Nothing is smoothed, so a map does better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole polygons or blocks were held out, and tuning and selection never saw them. “As good” means within one standard error. The best of many scores is a little flattered, and accuracy on samples is not the accuracy of a map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With '{names}', heights above ground would run from {low:.1f} to {high:.1f} m. Check that DSM, DTM and NDSM are not mixed up, and have the same unit and datum.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without CORRECTION_FIELD, every correction counts as impervious.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without a heading, look this far</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Workflows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Works on cells of</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes 13 named bands of statistics over 3 x 3 cells: of the first and last returns' heights above the ground, the intensity, the slope and the nDSM. A cloud without last returns or intensity gets fewer bands, and the log says which are left out.
Example: choose the tiles of a survey and a cell size of 1 m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes a page on what a model file needs, which classes it maps and how it scored.
Example: choose a model from a colleague to see which image bands it expects.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes an invented town to try the algorithms on: heights, an image, and the true buildings and land cover.
Example: run this, then 'Extract buildings' on its dsm.tif. The bundled network was trained on towns like it, so scores on it say nothing about real accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes each file again with its ground points in class 2 and its low outliers in class 7. Existing ground classes are not used. Neighbouring tiles are filtered as one.
Example: choose a folder of LAZ tiles and an empty folder for the output. The morphological method is the more accurate; the cloth is the cloth simulation filter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes maps on cells of</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zone field (empty: the folders of a KML file)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>always the commonest class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>an image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>extra layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>footprints</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>heights (a DSM, with or without a DTM, or an nDSM)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>photos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>pip could not install the packages, and nothing was changed. Check the connection, and that QGIS's Python has pip. ({cause})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>pip: {line}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count:,} buildings differ from the register and need a look.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} cells of the reference are nodata on the map, and are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} features of '{name}' have no class or no usable geometry, and are skipped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} images</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of {total} get a class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} photos show one of the footprints.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} photos: {status}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} placemarks in '{folder}' name no zone, and are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} points share a cell with another or lie outside, and are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} rows lack a class, and are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} variables are used: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{index} needs reflectance from 0 to 1, and '{name}' holds larger values. Make the image with 'Stack a satellite product', or give its bands a scale.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{index} needs the bands {wanted}, but those of '{name}' are {found}. Name them in order in BANDS, such as blue,green,red,nir.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} '{given}' cannot be opened. It may be missing, damaged or cut short.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} cannot be '{given}'. Choose one of: {options}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} cannot be written: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{parameter} holds '{item}'. Write each entry as name=value, with semicolons between them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{parameter} names '{name}', which is no class. The classes are: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{product}: the bands {bands}, on cells of {size:.4g} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share:.1%} of the cells are clear and have data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share:.1%} of the cells have image values outside the trained range.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share:.1%} of what was compared is right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{used} of {given} could be used, of the {labelled} that have a class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{where} holds '{value}', but needs a number from {low:g} to {high:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{where} holds '{value}', whose comma could mark thousands or decimals. Write it without the comma.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>