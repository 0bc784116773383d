<!DOCTYPE qgis>
<qgis version="3.40" styleCategories="Symbology">
  <pipe>
    <rasterrenderer type="singlebandpseudocolor" band="1" opacity="1" classificationMin="-0.2" classificationMax="0.9">
      <rastershader>
        <colorrampshader colorRampType="INTERPOLATED" minimumValue="-0.2" maximumValue="0.9">
          <item value="-0.2" label="-0.2" color="#5b7fa8" alpha="255"/>
          <item value="0" label="0" color="#c9b79c" alpha="255"/>
          <item value="0.2" label="0.2" color="#f3efb4" alpha="255"/>
          <item value="0.5" label="0.5" color="#7ab55c" alpha="255"/>
          <item value="0.9" label="0.9" color="#0b4d24" alpha="255"/>
        </colorrampshader>
      </rastershader>
    </rasterrenderer>
  </pipe>
</qgis>
