<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="table_tiles" tilewidth="16" tileheight="16" tilecount="88" columns="8">
 <image source="table_tiles.png" width="128" height="176"/>
 <tile id="5" type="table_edge"/>
 <tile id="75" type="water"/>
 <tile id="76" type="water"/>
 <tile id="77" type="water"/>
 <tile id="78" type="water"/>
 <tile id="79" type="water"/>
 <tile id="80" type="water"/>
 <tile id="81" type="water"/>
 <tile id="83" type="water"/>
 <tile id="84" type="water"/>
</tileset>
