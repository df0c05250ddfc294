<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Toros y vacas</name>
  <summary>Work out the secret four-digit number</summary>
  <summary xml:lang="es">Descubre el número secreto de cuatro dígitos</summary>
  <description>
    <p>Bulls and Cows, with a number of the day, practice games, challenges to send to friends, and an exact analysis of every move.</p>
    <p xml:lang="es">El juego de deducción de siempre, con un número del día, partidas de práctica, retos para tus amigos y un análisis exacto de cada intento.</p>
  </description>
  <developer_name>{publisher}</developer_name>
  <launchable type="desktop-id">toros-y-vacas.desktop</launchable>
  <provides>
    <binary>toros</binary>
    <binary>toros-cli</binary>
    <mediatype>x-scheme-handler/toros</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
