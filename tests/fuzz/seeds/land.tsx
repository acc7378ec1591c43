<tileset version="1.10" name="land" tilewidth="8" tileheight="8" tilecount="8" columns="4" spacing="0" margin="0" objectalignment="top">
<tileoffset x="1" y="2"/>
<transformations hflip="1" vflip="0" rotate="1" preferuntransformed="0"/>
<image source="sheet.png" trans="ff00ff" width="32" height="16"/>
<tile id="1" type="wall" probability="0.5">
<objectgroup draworder="index">
<object id="1" x="1" y="2" width="3" height="4" rotation="5"/>
</objectgroup>
<animation>
<frame tileid="1" duration="100"/>
<frame tileid="5" duration="50"/>
</animation>
</tile>
<wangsets>
<wangset name="ground" type="corner" tile="2">
<wangcolor name="grass" color="#00ff00" tile="-1" probability="1"/>
<wangtile tileid="2" wangid="0,1,0,1,0,1,0,0"/>
</wangset>
</wangsets>
</tileset>
