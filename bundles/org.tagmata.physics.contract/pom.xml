<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tagmata</groupId>
    <artifactId>bundles</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.tagmata.physics.contract</artifactId>
  <packaging>eclipse-plugin</packaging>
  <build>
    <plugins>
      <plugin>
        <!-- These sources are tests, which the type and null checks do not cover. -->
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <executions><execution><id>errorprone</id><phase>none</phase></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>
