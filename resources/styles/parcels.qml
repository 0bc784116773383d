<!DOCTYPE qgis>
<qgis version="3.40" styleCategories="Symbology">
  <renderer-v2 type="RuleRenderer">
    <rules key="all">
      <rule key="0" symbol="0" label="0 – 20 %" filter="imp_pct &gt;= 0 AND imp_pct &lt; 20"/>
      <rule key="1" symbol="1" label="20 – 40 %" filter="imp_pct &gt;= 20 AND imp_pct &lt; 40"/>
      <rule key="2" symbol="2" label="40 – 60 %" filter="imp_pct &gt;= 40 AND imp_pct &lt; 60"/>
      <rule key="3" symbol="3" label="60 – 80 %" filter="imp_pct &gt;= 60 AND imp_pct &lt; 80"/>
      <rule key="4" symbol="4" label="80 – 100 %" filter="imp_pct &gt;= 80"/>
      <rule key="5" symbol="5" label="review" filter="review"/>
    </rules>
    <symbols>
      <symbol name="0" type="fill">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="247,247,240,255"/>
            <Option type="QString" name="outline_color" value="150,150,150,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
          </Option>
        </layer>
      </symbol>
      <symbol name="1" type="fill">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="212,217,220,255"/>
            <Option type="QString" name="outline_color" value="150,150,150,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
          </Option>
        </layer>
      </symbol>
      <symbol name="2" type="fill">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="166,175,189,255"/>
            <Option type="QString" name="outline_color" value="150,150,150,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
          </Option>
        </layer>
      </symbol>
      <symbol name="3" type="fill">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="115,124,150,255"/>
            <Option type="QString" name="outline_color" value="150,150,150,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
          </Option>
        </layer>
      </symbol>
      <symbol name="4" type="fill">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="66,70,104,255"/>
            <Option type="QString" name="outline_color" value="150,150,150,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
          </Option>
        </layer>
      </symbol>
      <symbol name="5" type="fill">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="0,0,0,0"/>
            <Option type="QString" name="outline_color" value="230,90,20,255"/>
            <Option type="QString" name="outline_width" value="0.5"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
