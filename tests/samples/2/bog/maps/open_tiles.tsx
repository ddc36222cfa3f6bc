<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="open_tiles" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <image source="open_tiles.png" width="256" height="96"/>
 <tile id="0" type="ground"/>
 <tile id="1" type="water"/>
 <tile id="2" type="path"/>
 <tile id="3" type="start"/>
 <tile id="4" type="shrine"/>
 <tile id="5" type="barrel"/>
 <tile id="6" type="cauldron"/>
 <tile id="7" type="rock"/>
 <tile id="8" type="ruin_wall"/>
 <tile id="9" type="low_wall"/>
 <tile id="10" type="rampart"/>
 <tile id="11" type="hedge"/>
 <tile id="12" type="fence"/>
 <tile id="13" type="dead_tree"/>
 <tile id="14" type="rowan"/>
 <tile id="15" type="pine"/>
 <tile id="16" type="menhir"/>
 <tile id="17" type="grave"/>
 <tile id="18" type="log"/>
 <tile id="19" type="bulrushes"/>
 <tile id="20" type="boulder"/>
 <tile id="21" type="haystack"/>
 <tile id="22" type="crag"/>
 <tile id="23" type="cottage"/>
</tileset>
