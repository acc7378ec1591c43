<tileset name="old" tilewidth="8" tileheight="8">
<image source="sheet.png"/>
<terraintypes>
<terrain name="sand" tile="1"/>
</terraintypes>
<tile id="1" terrain="0,,0,0"/>
<wangsets>
<wangset name="roads" tile="-1">
<wangedgecolor name="road" color="#ff0000" tile="0" probability="1"/>
<wangcornercolor name="mud" color="#00ff00" tile="0" probability="1"/>
<wangtile tileid="2" wangid="0x10100101"/>
</wangset>
</wangsets>
</tileset>
