<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.a3stest</groupId>
    <artifactId>a3stest-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>a3stest-cli</artifactId>
  <name>a3stest command line</name>
  <description>The a3s-test command.</description>

  <properties>
    <module.name>dev.a3stest.cli</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-core</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>io.modelcontextprotocol.sdk</groupId>
      <artifactId>mcp-core</artifactId>
      <version>2.2.0</version>
    </dependency>
    <dependency>
      <groupId>io.modelcontextprotocol.sdk</groupId>
      <artifactId>mcp-json-jackson2</artifactId>
      <version>2.2.0</version>
    </dependency>
    <!-- The SDK names a release candidate. -->
    <dependency>
      <groupId>io.projectreactor</groupId>
      <artifactId>reactor-core</artifactId>
      <version>3.9.0</version>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-web</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-tui</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-gui</artifactId>
      <scope>runtime</scope>
    </dependency>
    <!-- The drivers' libraries log through SLF4J, which warns on stderr when it finds no provider. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
      <scope>runtime</scope>
    </dependency>
    <!-- Last, so that no other command opens its many jars in search of a class. -->
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-distributed</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-junit5</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- Only so that the architecture tests see it. -->
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-thymeleaf</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <!-- For scripts/a3s-test: without the dozens of jars that only distributed runs need. -->
          <execution>
            <id>common-classpath</id>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeGroupIds>io.temporal,io.grpc,io.micrometer,software.amazon,com.google.protobuf,com.google.api.grpc,com.google.guava</excludeGroupIds>
              <outputFile>${project.build.directory}/classpath-common.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <id>archive</id>
            <phase>verify</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/archive/assembly.xml</descriptor>
              </descriptors>
              <finalName>a3s-test-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <!-- It is too large to copy into every repository, and its jars are compressed already. -->
              <attach>false</attach>
              <recompressZippedFiles>false</recompressZippedFiles>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
