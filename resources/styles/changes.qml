<!DOCTYPE qgis>
<qgis version="3.40" styleCategories="Symbology|Fields|Forms">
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
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="127,224,240,0"/>
            <Option type="QString" name="outline_color" value="127,224,240,255"/>
            <Option type="QString" name="outline_width" value="0.26"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="26,152,80,40"/>
            <Option type="QString" name="outline_color" value="26,152,80,255"/>
            <Option type="QString" name="outline_width" value="0.7"/>
          </Option>
          <data_defined_properties><Option type="Map"><Option type="Map" name="properties"><Option type="Map" name="outlineStyle">
            <Option type="bool" name="active" value="true"/><Option type="int" name="type" value="3"/>
            <Option type="QString" name="expression" value="if(attribute('decision') = 'reject', 'dot', 'solid')"/>
          </Option></Option></Option></data_defined_properties>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="215,25,28,40"/>
            <Option type="QString" name="outline_color" value="215,25,28,255"/>
            <Option type="QString" name="outline_width" value="0.7"/>
          </Option>
          <data_defined_properties><Option type="Map"><Option type="Map" name="properties"><Option type="Map" name="outlineStyle">
            <Option type="bool" name="active" value="true"/><Option type="int" name="type" value="3"/>
            <Option type="QString" name="expression" value="if(attribute('decision') = 'reject', 'dot', 'solid')"/>
          </Option></Option></Option></data_defined_properties>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="166,217,106,40"/>
            <Option type="QString" name="outline_color" value="166,217,106,255"/>
            <Option type="QString" name="outline_width" value="0.7"/>
          </Option>
          <data_defined_properties><Option type="Map"><Option type="Map" name="properties"><Option type="Map" name="outlineStyle">
            <Option type="bool" name="active" value="true"/><Option type="int" name="type" value="3"/>
            <Option type="QString" name="expression" value="if(attribute('decision') = 'reject', 'dot', 'solid')"/>
          </Option></Option></Option></data_defined_properties>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="253,174,97,40"/>
            <Option type="QString" name="outline_color" value="253,174,97,255"/>
            <Option type="QString" name="outline_width" value="0.7"/>
          </Option>
          <data_defined_properties><Option type="Map"><Option type="Map" name="properties"><Option type="Map" name="outlineStyle">
            <Option type="bool" name="active" value="true"/><Option type="int" name="type" value="3"/>
            <Option type="QString" name="expression" value="if(attribute('decision') = 'reject', 'dot', 'solid')"/>
          </Option></Option></Option></data_defined_properties>
        </layer>
      </symbol>
      <symbol type="fill" name="5">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="44,123,182,40"/>
            <Option type="QString" name="outline_color" value="44,123,182,255"/>
            <Option type="QString" name="outline_width" value="0.7"/>
          </Option>
          <data_defined_properties><Option type="Map"><Option type="Map" name="properties"><Option type="Map" name="outlineStyle">
            <Option type="bool" name="active" value="true"/><Option type="int" name="type" value="3"/>
            <Option type="QString" name="expression" value="if(attribute('decision') = 'reject', 'dot', 'solid')"/>
          </Option></Option></Option></data_defined_properties>
        </layer>
      </symbol>
      <symbol type="fill" name="6">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="178,103,194,40"/>
            <Option type="QString" name="outline_color" value="178,103,194,255"/>
            <Option type="QString" name="outline_width" value="0.7"/>
          </Option>
          <data_defined_properties><Option type="Map"><Option type="Map" name="properties"><Option type="Map" name="outlineStyle">
            <Option type="bool" name="active" value="true"/><Option type="int" name="type" value="3"/>
            <Option type="QString" name="expression" value="if(attribute('decision') = 'reject', 'dot', 'solid')"/>
          </Option></Option></Option></data_defined_properties>
        </layer>
      </symbol>
      <symbol type="fill" name="7">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="243,236,200,0"/>
            <Option type="QString" name="outline_color" value="243,236,200,255"/>
            <Option type="QString" name="outline_width" value="0.4"/>
            <Option type="QString" name="outline_style" value="dash"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
  <fieldConfiguration>
    <field name="decision">
      <editWidget type="ValueMap">
        <config>
          <Option type="Map">
            <Option type="List" name="map">
              <Option type="Map"><Option type="QString" name="&lt;NULL&gt;" value="{2839923C-8B7D-419E-B84B-CA2FE9B80EC7}"/></Option>
              <Option type="Map"><Option type="QString" name="accept" value="accept"/></Option>
              <Option type="Map"><Option type="QString" name="reject" value="reject"/></Option>
            </Option>
          </Option>
        </config>
      </editWidget>
    </field>
  </fieldConfiguration>
  <editable>
    <field name="reg_link" editable="0"/>
  </editable>
</qgis>
