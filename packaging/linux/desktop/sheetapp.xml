<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sheetapp-character">
    <comment>Sheetapp character</comment>
    <comment xml:lang="de">Sheetapp-Charakter</comment>
    <comment xml:lang="es">Personaje de Sheetapp</comment>
    <comment xml:lang="fr">Personnage Sheetapp</comment>
    <comment xml:lang="pt_BR">Personagem do Sheetapp</comment>
    <sub-class-of type="application/json"/>
    <icon name="sheetapp"/>
    <glob pattern="*.sheet"/>
  </mime-type>
  <mime-type type="application/x-sheetapp-pack">
    <comment>Sheetapp compendium pack</comment>
    <comment xml:lang="de">Sheetapp-Kompendiumspaket</comment>
    <comment xml:lang="es">Paquete de compendio de Sheetapp</comment>
    <comment xml:lang="fr">Pack de compendium Sheetapp</comment>
    <comment xml:lang="pt_BR">Pacote de compêndio do Sheetapp</comment>
    <sub-class-of type="application/json"/>
    <icon name="sheetapp"/>
    <glob pattern="*.pack"/>
    <!-- Java's Pack200 has the same suffix, and the first character tells the two apart. -->
    <magic priority="20"><match type="string" offset="0:3" value="{"/></magic>
  </mime-type>
</mime-info>
