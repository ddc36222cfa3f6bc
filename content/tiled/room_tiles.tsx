<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="room_tiles" tilewidth="32" tileheight="32" tilecount="19" columns="8">
 <image source="room_tiles.png" width="256" height="96"/>
 <tile id="0" type="ground"/>
 <tile id="1" type="water"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="pillar"/>
 <tile id="4" type="cover"/>
 <tile id="5" type="pit"/>
 <tile id="6" type="ornament"/>
 <tile id="7" type="barrel"/>
 <tile id="8" type="shrine"/>
 <tile id="9" type="prize"/>
 <tile id="10" type="fountain"/>
 <tile id="11" type="keeper"/>
 <tile id="12" type="ware"/>
 <tile id="13" type="plate"/>
 <tile id="14" type="lever"/>
 <tile id="15" type="brazier"/>
 <tile id="16" type="crystal"/>
 <tile id="17" type="mirror"/>
 <tile id="18" type="lamp"/>
</tileset>
