<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.totality.Totality</id>
  <name>Totality</name>
  <summary>Hold out until the moon covers the sun</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A witch aims, dodges and builds her arsenal against growing hordes, until a total eclipse brings the boss. The
      same arsenal goes down into a dungeon, and defends a fire against thieves. Up to four can play, on one screen or online.
    </p>
    <p>Quit at any moment and continue later, watch any run again, and make a mod or a whole game in the workshop.</p>
  </description>
  <launchable type="desktop-id">totality.desktop</launchable>
  <provides>
    <binary>totality</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2026-12-26"/>
  </releases>
</component>
