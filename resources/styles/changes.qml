<!DOCTYPE qgis>
<qgis version="3.40" styleCategories="Symbology">
  <renderer-v2 type="categorizedSymbol" attr="status">
    <categories>
      <category value="unchanged" label="unchanged" symbol="0" type="string" render="true"/>
      <category value="new" label="new" symbol="1" type="string" render="true"/>
      <category value="demolished" label="demolished" symbol="2" type="string" render="true"/>
      <category value="extended" label="extended" symbol="3" type="string" render="true"/>
      <category value="reduced" label="reduced" symbol="4" type="string" render="true"/>
      <category value="raised" label="raised" symbol="5" type="string" render="true"/>
      <category value="lowered" label="lowered" symbol="6" type="string" render="true"/>
      <category value="not assessable" label="not assessable" symbol="7" type="string" render="true"/>
    </categories>
    <symbols>
      <symbol type="fill" name="0"><layer class="SimpleFill"><Option type="Map"><Option type="QString" name="color" value="#cfcfcf"/><Option type="QString" name="outline_width" value="0.1"/></Option></layer></symbol>
      <symbol type="fill" name="1"><layer class="SimpleFill"><Option type="Map"><Option type="QString" name="color" value="#1a9850"/><Option type="QString" name="outline_width" value="0.1"/></Option></layer></symbol>
      <symbol type="fill" name="2"><layer class="SimpleFill"><Option type="Map"><Option type="QString" name="color" value="#d7191c"/><Option type="QString" name="outline_width" value="0.1"/></Option></layer></symbol>
      <symbol type="fill" name="3"><layer class="SimpleFill"><Option type="Map"><Option type="QString" name="color" value="#a6d96a"/><Option type="QString" name="outline_width" value="0.1"/></Option></layer></symbol>
      <symbol type="fill" name="4"><layer class="SimpleFill"><Option type="Map"><Option type="QString" name="color" value="#fdae61"/><Option type="QString" name="outline_width" value="0.1"/></Option></layer></symbol>
      <symbol type="fill" name="5"><layer class="SimpleFill"><Option type="Map"><Option type="QString" name="color" value="#2c7bb6"/><Option type="QString" name="outline_width" value="0.1"/></Option></layer></symbol>
      <symbol type="fill" name="6"><layer class="SimpleFill"><Option type="Map"><Option type="QString" name="color" value="#b267c2"/><Option type="QString" name="outline_width" value="0.1"/></Option></layer></symbol>
      <symbol type="fill" name="7"><layer class="SimpleFill"><Option type="Map"><Option type="QString" name="color" value="#f3ecc8"/><Option type="QString" name="outline_width" value="0.1"/></Option></layer></symbol>
    </symbols>
  </renderer-v2>
</qgis>
