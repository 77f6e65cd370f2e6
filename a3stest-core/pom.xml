<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.a3stest</groupId>
    <artifactId>a3stest-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>a3stest-core</artifactId>
  <name>a3stest core</name>
  <description>Opens sessions, judges evidence, reads and runs ACL suites.</description>

  <properties>
    <module.name>dev.a3stest.core</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
